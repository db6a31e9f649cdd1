#include "views/workbench/WindowMixer.h"

#include "core/dat/GameData.h"
#include "core/dat/sound/Sound.h"
#include "core/world/Assets.h"
#include "views/workbench/Workbench.h"

#include <QTimer>

namespace ps::workbench {
namespace {

void followOpenData(audio::Mixer& mixer, Workbench& bench) {
    const auto follow = [&mixer, &bench] {
        audio::Mixer::WaveLoader loader;
        if (bench.data().assets) {
            loader = [assets = bench.data().assets](DataId wave) {
                return dat::decodeWave(assets->data().read<dat::Wave>(wave));
            };
        }
        mixer.setLoader(std::move(loader));
    };
    follow();
    QObject::connect(&bench, &Workbench::dataChanged, &mixer, follow);
}

void keepVolumeInSettings(audio::Mixer& mixer, Workbench& bench) {
    const QJsonObject saved = bench.settings().value("sound").toObject();
    mixer.setVolume(static_cast<float>(saved["volume"].toDouble(1)));
    mixer.setMuted(saved["muted"].toBool());

    // A dragged slider would otherwise write the file at every step.
    auto* delay = new QTimer(&mixer);
    delay->setSingleShot(true);
    delay->setInterval(500);
    const auto save = [&mixer, &bench] {
        bench.settings().setValue("sound", QJsonObject{{"volume", mixer.volume()}, {"muted", mixer.muted()}});
    };
    QObject::connect(&mixer, &audio::Mixer::volumeChanged, delay, qOverload<>(&QTimer::start));
    QObject::connect(delay, &QTimer::timeout, &mixer, save);
    QObject::connect(&bench, &Workbench::sessionEnding, &mixer, [delay, save] {
        if (delay->isActive()) {
            save();
        }
    });
}

} // namespace

audio::Mixer& mixerOf(Workbench& bench, audio::Output output) {
    auto* mixer = bench.findChild<audio::Mixer*>(QString(), Qt::FindDirectChildrenOnly);
    if (mixer == nullptr) {
        mixer = new audio::Mixer(output);
        mixer->setParent(&bench);
        followOpenData(*mixer, bench);
        keepVolumeInSettings(*mixer, bench);
        QObject::connect(mixer, &audio::Mixer::waveFailed, &bench,
                         [&bench](const QString& reason) { bench.log().add(reason, Tone::Warning); });
    }
    return *mixer;
}

} // namespace ps::workbench
