#include "views/panels/inventory/BookPanel.h"

#include "core/base/QtText.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/Books.h"
#include "core/net/GameText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/inventory/SelfOpening.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Panel.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace ps::panels {
namespace {

ObjectId openBookIn(const client::ClientState& state) {
    return state.slice<client::Books>().open;
}

class BookPanel : public workbench::Panel {
public:
    explicit BookPanel(workbench::Workbench& owner)
        : Panel(owner),
          m_title(workbench::plainLabel({}, workbench::LabelStyle::Strong)),
          m_number(workbench::plainLabel({})),
          m_note(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
          m_text(new QPlainTextEdit) {
        m_title->setWordWrap(true);
        m_note->setWordWrap(true);
        m_number->setAlignment(Qt::AlignCenter);
        m_text->setStyleSheet("QPlainTextEdit { background: #eee4cc; color: #2b2114; font: 15px serif; padding: 8px }");
        addBar().addWidget(m_title);
        QBoxLayout& turning = addBar();
        m_back = addButton(turning, "‹ Back", [this] { turnTo(m_page - 1); });
        turning.addWidget(m_number, 1);
        m_next = addButton(turning, "Next ›", [this] { turnTo(m_page + 1); });
        body().addWidget(m_text, 1);
        addBar().addWidget(m_note);
        QBoxLayout& writing = addBar();
        m_save = addButton(writing, "Save", [this] { save(); });
        m_add = addButton(writing, "New Page", [this] { addPage(); });
        m_tear = addButton(writing, "Tear Out", [this] { askToTearOut(); });
        m_close = addButton(writing, "Close", [this] { closeBook(); });
        setFocusProxy(m_text);

        new SelfOpening(owner, *this, "book", openBookIn, [this] {
            save();
            post(client::command::CloseBook{});
        });
        watch(*m_text, &QPlainTextEdit::textChanged);
        watchSlice<client::Books>();
        watchSlice<client::Containment>();
    }

protected:
    void refresh() override {
        const net::BookContents* const book = openBook();
        const client::Object* const item = book ? bench().state()->object(book->book) : nullptr;
        if (item == nullptr) {
            showEmpty("No book is open", "Double-click one that you carry.");
            return;
        }
        if (m_book != book->book) {
            save();
            m_book = book->book;
            m_page = m_wanted = 0;
            m_text->document()->setModified(false);
        }
        const int count = static_cast<int>(book->pages.size());
        m_page = std::clamp(m_wanted, 0, std::max(0, count - 1));
        m_most = book->maxCharacters;
        const net::BookPage page =
            count > 0 ? book->pages[static_cast<std::size_t>(m_page)] : net::BookPage{.text = ""};
        showText(qstr(page.text.value_or("…")));
        m_title->setText(qstr(item->name()));
        m_number->setText(count > 0 ? qformat("Page {} of {}", m_page + 1, count) : "No pages yet");
        m_note->setText(noteOn(page));

        const auto mayWrite = [&](int number) {
            return takesOrders(bench()) &&
                   whyReadOnly(*bench().state(), *book, static_cast<std::size_t>(number)).empty();
        };
        const bool sound = faultInText().isEmpty();
        m_text->setReadOnly(!mayWrite(m_page) || !page.text);
        m_text->setPlaceholderText(m_text->isReadOnly() ? "" : "Write here");
        m_back->setEnabled(sound && m_page > 0);
        m_next->setEnabled(sound && m_page + 1 < count);
        m_save->setEnabled(sound && m_text->document()->isModified());
        m_add->setEnabled(sound && count > 0 && mayWrite(count));
        m_tear->setEnabled(count > 0 && mayWrite(m_page));
        m_close->setEnabled(sound && takesOrders(bench()));
    }

private:
    QPushButton* addButton(QBoxLayout& bar, const QString& text, const std::function<void()>& run) {
        auto* const button = new QPushButton(text);
        button->setObjectName(text);
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(48);
        bar.addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    }

    const net::BookContents* openBook() const {
        const client::ClientState* const state = bench().state();
        return state && openBookIn(*state) ? &state->slice<client::Books>().read.at(openBookIn(*state)) : nullptr;
    }

    /// What has been typed stays until the server has it.
    void showText(const QString& stored) {
        if (m_text->toPlainText() == stored) {
            m_text->document()->setModified(false);
        } else if (!m_text->document()->isModified()) {
            const QSignalBlocker quiet(m_text);
            m_text->setPlainText(stored);
        }
    }

    QString faultInText() const {
        if (!m_text->document()->isModified()) {
            return {};
        }
        const std::string typed = m_text->toPlainText().toStdString();
        if (const std::string lost = net::unsendableCharacters(typed); !lost.empty()) {
            return qformat("The game cannot write these characters: {}", lost);
        }
        return storedLength(typed) > m_most ? qformat("That is {} characters too many.", storedLength(typed) - m_most)
                                            : "";
    }

    QString noteOn(const net::BookPage& page) const {
        if (QString fault = faultInText(); !fault.isEmpty()) {
            return fault;
        }
        if (m_text->document()->isModified()) {
            return qformat("{} of {} characters, not yet saved", m_text->toPlainText().size(), m_most);
        }
        return page.authorName.empty() ? "" : qformat("Written by {}", page.authorName);
    }

    void post(const client::Command& command) const {
        if (takesOrders(bench())) {
            bench().session()->post(command);
        }
    }

    void save() const {
        if (m_text->document()->isModified()) {
            post(client::command::Write{m_book, static_cast<std::uint16_t>(m_page),
                                        m_text->toPlainText().toStdString()});
        }
    }

    void turnTo(int page) {
        save();
        m_text->document()->setModified(false);
        m_wanted = page;
        invalidate();
    }

    void addPage() {
        if (const net::BookContents* const book = openBook()) {
            const auto count = static_cast<std::uint16_t>(book->pages.size());
            turnTo(count);
            post(client::command::Write{m_book, count});
        }
    }

    void askToTearOut() {
        auto* const question = new QMessageBox(QMessageBox::Question, "Tear Out",
                                               qformat("Destroy page {}?", m_page + 1), QMessageBox::Cancel, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->addButton("Tear Out", QMessageBox::DestructiveRole), &QPushButton::clicked, this,
                [this, order = client::command::TearOut{m_book, static_cast<std::uint16_t>(m_page)}] {
                    m_text->document()->setModified(false);
                    m_wanted = std::max(0, m_page - 1);
                    post(order);
                });
        connect(&bench(), &workbench::Workbench::sessionEnding, question, &QDialog::reject);
        question->open();
    }

    void closeBook() {
        turnTo(m_page);
        post(client::command::CloseBook{});
    }

    QLabel* m_title;
    QLabel* m_number;
    QLabel* m_note;
    QPlainTextEdit* m_text;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_tear = nullptr;
    QPushButton* m_close = nullptr;
    ObjectId m_book;
    int m_page = 0;
    int m_wanted = 0;       ///< It may be a page that the server has yet to add.
    std::size_t m_most = 0; ///< Characters on a page.
};

} // namespace

void addBookPanel(Extensions& extensions) {
    extensions.panels.push_back({.id = "book",
                                 .title = "Book",
                                 .panel = new BookPanel(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Left, 0, 40, false}}});
}

} // namespace ps::panels
