#pragma once

#include "core/demo/figures/Biped.h"
#include "core/demo/figures/FigureKit.h"

namespace ps::demo {

// Cycles. Each varies a standing pose as `time` runs from 0 to 1.

BipedPose breathing(BipedPose pose, float time);
BipedPose walking(BipedPose pose, float time);
BipedPose running(BipedPose pose, float time);
BipedPose sidestepping(BipedPose pose, float time);
BipedPose turning(BipedPose pose, float time);
BipedPose falling(BipedPose pose, float time);

struct KeyPose {
    float time = 0;
    BipedPose pose;
};

/// Something done once: it starts from a standing pose, eases through its keys, and ends standing again unless the
/// last key is at time 1.
struct Gesture {
    int frames = 30;
    std::vector<KeyPose> keys;
    float blowAt = 0; ///< For an attack, the time at which it lands.
    std::vector<TimedSound> sounds;

    BipedPose at(float time, const BipedPose& standing) const;
};

enum class Aim { High, Middle, Low };

Gesture punch(const BipedPose& guard, Aim aim);
Gesture slash(const BipedPose& guard, Aim aim);
Gesture thrust(const BipedPose& guard, Aim aim);
Gesture flinch(const BipedPose& standing);
Gesture collapse(const BipedPose& standing);
Gesture stoop();
Gesture wave(const BipedPose& standing);
Gesture bow(const BipedPose& standing);
Gesture cheer(const BipedPose& standing);
Gesture kneel(int frames);
Gesture nod(const BipedPose& standing);
Gesture point(const BipedPose& standing);
Gesture sip(const BipedPose& standing);

// With a bow in the left hand.
Gesture drawBow(const BipedPose& guard);
Gesture loose(const BipedPose& guard);
Gesture reachForArrow(const BipedPose& guard);

// With a wand in the right.
Gesture gatherPower(const BipedPose& guard);
Gesture hurl(const BipedPose& guard);
Gesture invoke(const BipedPose& guard);

} // namespace ps::demo
