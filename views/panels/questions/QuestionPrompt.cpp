#include "views/panels/questions/QuestionPrompt.h"

#include "core/base/QtText.h"
#include "core/client/play/questions/Questions.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace ps::panels {
namespace {

class QuestionPrompt : public QWidget {
public:
    explicit QuestionPrompt(workbench::Workbench& bench) : m_bench(bench), m_text(new QLabel) {
        setObjectName("question");
        setAttribute(Qt::WA_NoMousePropagation);
        m_text->setTextFormat(Qt::PlainText);
        m_text->setAlignment(Qt::AlignCenter);
        m_text->setStyleSheet("color: " + hud::ink.name());
        auto* const buttons = new QHBoxLayout;
        addAnswer(*buttons, "Yes", "Alt+Y", true);
        addAnswer(*buttons, "No", "Alt+N", false);
        auto* const column = new QVBoxLayout(this);
        column->setContentsMargins(18, 14, 18, 14);
        column->setSpacing(12);
        column->addWidget(m_text);
        column->addLayout(buttons);
        hide();
        workbench::onSliceChange<client::Questions>(bench, *this, [this] { follow(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        hud::drawPlate(painter, rect());
    }

private:
    void addAnswer(QBoxLayout& row, const QString& word, const QString& key, bool yes) {
        const auto answer = [this, yes] {
            if (isVisible() && takesOrders(m_bench)) {
                m_bench.session()->post(client::command::Answer{yes, m_context});
            }
        };
        m_bench.actions().add({.id = "play.answer-" + word.toLower(),
                               .text = "Answer " + word,
                               .keys = {key},
                               .scope = workbench::KeyScope::Viewport,
                               .help = "Answer the server's question."},
                              answer);
        auto* const button = new QPushButton(word);
        button->setObjectName("answer" + word);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, answer);
        row.addWidget(button);
    }

    void follow() {
        constexpr int textWidth = 320;
        constexpr int mostLines = 14;
        const client::ClientState* const state = m_bench.state();
        if (state == nullptr || state->slice<client::Questions>().open.empty()) {
            hide();
            return;
        }
        const net::Question& question = state->slice<client::Questions>().open.front().question;
        m_context = question.context;
        m_text->setText(
            hud::wrapped(qstr(client::wordingOf(question)), font(), textWidth).mid(0, mostLines).join('\n'));
        for (QPushButton* const button : findChildren<QPushButton*>()) {
            button->setEnabled(takesOrders(m_bench));
        }
        show();
    }

    workbench::Workbench& m_bench;
    QLabel* m_text;
    std::uint32_t m_context = 0;
};

} // namespace

void addQuestionPrompt(Extensions& extensions) {
    extensions.hudWidgets.push_back({.place = HudPlace::Middle, .widget = new QuestionPrompt(extensions.bench)});
}

} // namespace ps::panels
