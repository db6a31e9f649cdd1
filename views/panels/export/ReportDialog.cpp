#include "views/panels/export/ReportDialog.h"

#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ps::panels {

ReportDialog::ReportDialog(const QString& headline, const QImage& picture, QWidget* parent)
    : QDialog(parent), m_note(new QPlainTextEdit), m_withPicture(new QCheckBox("Include this &picture")) {
    setWindowTitle("Export Teleport Report");
    const int line = fontMetrics().height();
    m_note->setPlaceholderText("Your note: what you did, and what you expected");
    m_note->setAccessibleName("Note");
    m_note->setTabChangesFocus(true);
    m_note->setMinimumWidth(20 * line);

    QLabel* preview = workbench::plainLabel();
    preview->setPixmap(
        QPixmap::fromImage(picture.scaled(15 * line, 10 * line, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    m_withPicture->setChecked(!picture.isNull());
    m_withPicture->setEnabled(!picture.isNull());
    connect(m_withPicture, &QCheckBox::toggled, preview, &QWidget::setEnabled);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText("&Save…");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    side->addWidget(preview);
    side->addWidget(m_withPicture);
    side->addStretch();
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_note, 1);
    middle->addLayout(side);
    auto* column = new QVBoxLayout(this);
    column->addWidget(workbench::plainLabel(headline, workbench::LabelStyle::Heading));
    column->addLayout(middle, 1);
    column->addWidget(
        workbench::plainLabel("One page with the diagnosis, findings, stages and messages. It holds no password.",
                              workbench::LabelStyle::Muted));
    column->addWidget(buttons);
}

QString ReportDialog::note() const {
    return m_note->toPlainText();
}

bool ReportDialog::wantsPicture() const {
    return m_withPicture->isChecked();
}

} // namespace ps::panels
