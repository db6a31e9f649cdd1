#include "views/workbench/widgets/SaveDialog.h"

#include "core/base/QtText.h"
#include "views/workbench/Workbench.h"

#include <QFileDialog>

namespace ps::workbench {

QString askWhereToSave(Workbench& bench, QWidget& parent, const SaveRequest& request) {
    const QString suffix = QFileInfo(request.name).suffix();
    const QDir folder(bench.settings().value("saveFolder").toString());
    QFileDialog dialog(&parent, request.title, folder.exists() ? folder.filePath(request.name) : request.name,
                       qformat("{} (*.{})", request.kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QFileInfo file(dialog.selectedFiles().value(0));
    bench.settings().setValue("saveFolder", file.absolutePath());
    return file.filePath();
}

void announceSaved(Workbench& bench, const QString& path) {
    bench.announce({"Saved " + QDir::toNativeSeparators(path), Tone::Good});
}

} // namespace ps::workbench
