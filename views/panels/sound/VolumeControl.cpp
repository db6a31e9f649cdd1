#include "views/panels/sound/VolumeControl.h"

#include "views/audio/Mixer.h"
#include "views/workbench/look/Icons.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace ps::panels {
namespace {

constexpr std::string_view loudspeakerShape = "M 3 9.5 L 7 9.5 12 5 12 19 7 14.5 3 14.5 Z";
constexpr workbench::IconShape soundOnIcon{"M 15 9 Q 17 12 15 15 M 18 6 Q 22.5 12 18 18", loudspeakerShape};
constexpr workbench::IconShape soundOffIcon{"M 15.5 9 L 21.5 15 M 21.5 9 L 15.5 15", loudspeakerShape};

/// The gain is the square of the slider's travel, which sounds even.
constexpr int volumeSteps = 100;

void showMuting(QToolButton& button, const audio::Mixer& mixer) {
    const bool absent = mixer.lacksDevice();
    button.setCheckable(!absent);
    button.setChecked(mixer.muted());
    button.setIcon(workbench::iconOf(absent || mixer.muted() ? soundOffIcon : soundOnIcon));
    button.setText(absent ? "No device" : "Mute");
    button.setToolTip(absent ? "No sound device was found. Click to look again." : "Mute all sound");
    button.setToolButtonStyle(absent ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

} // namespace

QWidget* volumeControl(audio::Mixer& mixer) {
    auto* mute = new QToolButton;
    mute->setObjectName("mute");
    mute->setAutoRaise(true);
    mute->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the viewport
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, volumeSteps);
    slider->setMinimumWidth(40);
    slider->setMaximumWidth(80);
    slider->setToolTip("The volume of all sound");
    slider->setAccessibleName("Volume");

    auto* control = new QWidget;
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(mute);
    row->addWidget(slider);

    const auto follow = [&mixer, mute, slider] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(std::sqrt(mixer.volume()) * volumeSteps));
        slider->setVisible(!mixer.lacksDevice());
        showMuting(*mute, mixer);
    };
    follow();
    QObject::connect(&mixer, &audio::Mixer::volumeChanged, control, follow);
    QObject::connect(&mixer, &audio::Mixer::deviceChanged, control, follow);
    QObject::connect(mute, &QToolButton::clicked, &mixer, [&mixer] {
        if (mixer.lacksDevice()) {
            mixer.findDevice();
        } else {
            mixer.setMuted(!mixer.muted());
        }
    });
    QObject::connect(slider, &QSlider::valueChanged, &mixer, [&mixer](int step) {
        const float travel = static_cast<float>(step) / volumeSteps;
        mixer.setVolume(travel * travel);
    });
    return control;
}

} // namespace ps::panels
