#include "views/panels/export/AssetDialog.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "views/workbench/widgets/Labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ps::panels {

AssetDialog::AssetDialog(std::shared_ptr<const dat::GameData> gameData, std::vector<ExportChoice> choices,
                         QWidget* parent)
    : QDialog(parent),
      m_data(std::move(gameData)),
      m_choices(std::move(choices)),
      m_subject(new QComboBox),
      m_collision(new QCheckBox("&Collision shapes")),
      m_portals(new QCheckBox("&Portals between cells")),
      m_motions(new QLineEdit),
      m_note(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    setWindowTitle("Export");
    setObjectName("exportAsset");
    for (const ExportChoice& choice : m_choices) {
        m_subject->addItem(choice.text);
    }
    m_motions->setMinimumWidth(22 * fontMetrics().height());
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText("&Save…");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &AssetDialog::showChoice);

    auto* form = new QFormLayout(this);
    form->addRow("&Export", m_subject);
    form->addRow("&Motions", m_motions);
    form->addRow("Add", m_collision);
    form->addRow("", m_portals);
    form->addRow(m_note);
    form->addRow(buttons);
    showChoice();
}

const formats::ExportSubject& AssetDialog::subject() const {
    return m_choices.at(m_subject->currentIndex()).subject;
}

formats::ExportOptions AssetDialog::options() const {
    formats::ExportOptions chosen{.collision = m_collision->isEnabled() && m_collision->isChecked(),
                                  .portals = m_portals->isEnabled() && m_portals->isChecked()};
    for (const QString& word : m_motions->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const DataId id = parseDataId(word.toStdString());
        const dat::RecordType type = dat::typeOf(id);
        if (type == dat::RecordType::Animation) {
            chosen.animations.push_back(id);
        } else if (type == dat::RecordType::MotionTable && !chosen.motionTable) {
            chosen.motionTable = id;
        } else {
            throw Error("Motions takes one MotionTable (0x09…) and any Animations (0x03…), not {}", id);
        }
    }
    return chosen;
}

void AssetDialog::accept() {
    try {
        formats::checkExport(*m_data, subject(), options());
        QDialog::accept();
    } catch (const Error& error) {
        m_note->setText(error.what());
        workbench::setTone(*m_note, workbench::Tone::Bad);
        m_motions->setFocus();
        m_motions->selectAll();
    }
}

void AssetDialog::showChoice() {
    const ExportChoice& choice = m_choices.at(m_subject->currentIndex());
    const bool isModel = choice.subject.isModel();
    const bool isGlb = formats::exportFormatOf(choice.subject.type()) == formats::ExportFormat::Glb;
    m_collision->setEnabled(isGlb);
    m_portals->setEnabled(isGlb);
    m_motions->setEnabled(isModel);
    m_motions->setText(choice.motionTable ? qstr(choice.motionTable) : QString());
    m_motions->setPlaceholderText(isModel ? "Its own, or ids of a MotionTable or Animations" : "Only for a model");
    workbench::setTone(*m_note, workbench::Tone::Muted);
    m_note->setText(isGlb ? "One .glb file with its textures, in metres." : "Its picture, as a PNG.");
}

} // namespace ps::panels
