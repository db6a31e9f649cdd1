#pragma once

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;

namespace ps::panels {

/// Asks for the note of a teleport's report, and shows the picture that goes with it.
class ReportDialog : public QDialog {
public:
    ReportDialog(const QString& headline, const QImage& picture, QWidget* parent);

    QString note() const;
    bool wantsPicture() const;

private:
    QPlainTextEdit* m_note;
    QCheckBox* m_withPicture;
};

} // namespace ps::panels
