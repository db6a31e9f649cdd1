#include "views/panels/assets/tables/TextPreview.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace ps::panels {
namespace {

class TextPreview : public Preview {
public:
    explicit TextPreview(workbench::Workbench& bench) : m_bench(bench), m_text(new QPlainTextEdit) {
        m_text->setReadOnly(true);
        m_text->setFrameShape(QFrame::NoFrame);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_text);
    }

    void showRecord(const dat::Entry& entry) override {
        const Field fields = m_bench.data().assets->data().describe(entry);
        const Field* const text = fields.child("text");
        m_text->setPlainText(text ? qstr(text->summary()) : QString());
    }

private:
    workbench::Workbench& m_bench;
    QPlainTextEdit* m_text;
};

} // namespace

std::vector<PreviewKind> textPreviews() {
    return {{{dat::RecordType::LanguageString}, [](workbench::Workbench& bench) { return new TextPreview(bench); }}};
}

} // namespace ps::panels
