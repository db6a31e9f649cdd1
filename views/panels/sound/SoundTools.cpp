#include "views/panels/sound/SoundTools.h"

#include "views/panels/Extensions.h"
#include "views/panels/sound/VolumeControl.h"
#include "views/panels/sound/WorldSoundPlayer.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::panels {

void addSound(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    audio::Mixer& mixer = workbench::mixerOf(bench);
    new WorldSoundPlayer(bench, &extensions.viewport);

    QAction* const mute = bench.actions().addToggle({.id = "sound.mute",
                                                     .text = "Mute Sound",
                                                     .menu = "View",
                                                     .group = 70,
                                                     .keys = {"Ctrl+Shift+M"},
                                                     .help = "Silence the world and the previews."},
                                                    mixer.muted(), [&mixer](bool on) { mixer.setMuted(on); });
    QObject::connect(&mixer, &audio::Mixer::volumeChanged, mute, [&mixer, mute] { mute->setChecked(mixer.muted()); });

    QWidget* const control = volumeControl(mixer);
    control->setObjectName("volume");
    control->setMaximumHeight(control->fontMetrics().height() + 4); // or the status bar would grow
    extensions.statusWidgets.push_back(control);
}

} // namespace ps::panels
