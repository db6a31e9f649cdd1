#include "core/session/Replay.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/Overlay.h"
#include "core/net/capture/Capture.h"
#include "core/net/capture/CaptureFile.h"
#include "core/session/CaptureSource.h"
#include "core/session/RecordingSource.h"

#include <QFileInfo>

namespace ps::session {

Replay openReplay(const QString& path, const dat::GameData& data, const QString& patchFolder) {
    const auto file = std::make_shared<const net::CaptureFile>(path);
    const std::string name = QFileInfo(file->name()).fileName().toStdString();
    if (!looksLikeRecording(file->bytes()) && !path.endsWith(".psrec", Qt::CaseInsensitive)) {
        return {captureSource(name, net::readCapture(*file), net::CaptureFile::reopener(file)), std::nullopt};
    }
    try {
        Recording recording = decodeRecording(file->bytes());
        const std::optional<SavedView> view = recording.view;
        const bool patched = !patchFolder.isEmpty() && dat::isPatchedFrom(recording.data, data.identity());
        auto overlay = patched ? dat::findOverlay(patchFolder, recording.data, data.identity()) : nullptr;
        const dat::DataIdentity identity = overlay ? overlay->identity() : data.identity();
        return {recordingSource(name, std::move(recording), identity), view, std::move(overlay)};
    } catch (const Error& error) {
        throw Error("cannot open the recording {}: {}", file->name(), error.what());
    }
}

} // namespace ps::session
