#pragma once

#include "core/demo/figures/FigureKit.h"

namespace ps::demo {

// Angles are in degrees, and all zero is standing to attention.

struct ArmPose {
    float raise = 0; ///< Forward.
    float out = 0;
    float elbow = 0;
    float wrist = 0; ///< Up.
    float sweep = 0; ///< Across the chest, about the upright.
};

struct LegPose {
    float raise = 0; ///< Forward.
    float out = 0;
    float knee = 0;
    float toe = 0; ///< Down from level.
};

struct BipedPose {
    float lean = 0;  ///< Of the chest, forward.
    float twist = 0; ///< Of the chest, to the left. The head keeps facing ahead.
    float nod = 0;   ///< Down.
    ArmPose leftArm;
    ArmPose rightArm;
    LegPose leftLeg;
    LegPose rightLeg;
    float trail = 0;  ///< How far the cloak or tail is lifted behind.
    float topple = 0; ///< Of the whole body, backward.
    float lift = 0;   ///< Metres from the ground to the lowest point.
};

BipedPose mix(const BipedPose& from, const BipedPose& to, float share);

/// A figure on two legs. Each mesh has its joint at the origin, and those of limbs are for the right side.
struct Biped {
    static constexpr int rightHandPart = 6;
    static constexpr int leftHandPart = 9;

    Mesh hips;
    Mesh chest;
    Mesh head;
    Mesh trail;
    Mesh upperArm;
    Mesh forearm;
    Mesh hand;
    Mesh thigh;
    Mesh shin;
    Mesh foot;

    // Joints, each from the one that it hangs on.
    Vec3 waist{0};
    Vec3 neck{0};
    Vec3 trailRoot{0}; ///< From the waist.
    Vec3 shoulder{0};
    float upperArmLength = 0;
    float forearmLength = 0;
    Vec3 hip{0};
    float thighLength = 0;
    float shinLength = 0;

    std::vector<Mesh> parts() const;
};

/// Turns poses into the frames of a biped's parts, and stands them on the ground.
class Skeleton {
public:
    explicit Skeleton(const Biped& biped);

    std::vector<Frame> framesOf(const BipedPose& pose) const;

private:
    void addArm(const Frame& chest, const ArmPose& pose, float side, std::vector<Frame>& frames) const;
    void addLeg(const Frame& hips, const LegPose& pose, float side, std::vector<Frame>& frames) const;

    const Biped& m_biped;
    Box m_chest;
    Box m_shin;
    Box m_foot;
};

} // namespace ps::demo
