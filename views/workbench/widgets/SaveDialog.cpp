#include "views/workbench/widgets/SaveDialog.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "views/workbench/Workbench.h"

#include <QFileDialog>

namespace ps::workbench {
namespace {

void checkSavePath(const Workbench& bench, const QFileInfo& file) {
    const QString path = file.filePath();
    checkWritable(path);
    if (file.exists() && !file.isFile()) { // a FIFO would hold the window until someone reads it
        throw Error("cannot write {}: it is not an ordinary file", path);
    }
    if (!bench.replayPath().isEmpty() && overwrites(path, bench.replayPath())) {
        throw Error("cannot write {}: it is being replayed. Name another file", path);
    }
}

} // namespace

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
    if (!bench.attempt([&] { checkSavePath(bench, file); })) {
        return {};
    }
    bench.settings().setValue("saveFolder", file.absolutePath());
    return file.filePath();
}

void announceSaved(Workbench& bench, const QString& path) {
    bench.announce({"Saved " + QDir::toNativeSeparators(path), Tone::Good});
}

} // namespace ps::workbench
