#pragma once

#include <QDialog>

#include <vector>

namespace ps::net {
struct ArchivedCapture;
}

namespace ps::shell {

/// Asks which of an archive's captures is to be opened.
class CaptureChooser : public QDialog {
    Q_OBJECT

public:
    CaptureChooser(QWidget& parent, const QString& archive, const std::vector<net::ArchivedCapture>& captures);

signals:
    /// As in "many.zip/one.pcap".
    void chosen(const QString& path);
};

} // namespace ps::shell
