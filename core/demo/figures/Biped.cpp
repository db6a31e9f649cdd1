#include "core/demo/figures/Biped.h"

namespace ps::demo {
namespace {

ArmPose mixArms(const ArmPose& from, const ArmPose& to, float share) {
    const auto part = [&](float ArmPose::* angle) { return glm::mix(from.*angle, to.*angle, share); };
    return {part(&ArmPose::raise), part(&ArmPose::out), part(&ArmPose::elbow), part(&ArmPose::wrist),
            part(&ArmPose::sweep)};
}

LegPose mixLegs(const LegPose& from, const LegPose& to, float share) {
    const auto part = [&](float LegPose::* angle) { return glm::mix(from.*angle, to.*angle, share); };
    return {part(&LegPose::raise), part(&LegPose::out), part(&LegPose::knee), part(&LegPose::toe)};
}

Mesh mirrored(const Mesh& mesh) {
    Mesh image;
    for (Face face : mesh.faces()) {
        std::ranges::reverse(face.corners);
        for (Corner& corner : face.corners) {
            corner.position.x = -corner.position.x;
            corner.normal.x = -corner.normal.x;
        }
        image.add(std::move(face));
    }
    return image;
}

} // namespace

BipedPose mix(const BipedPose& from, const BipedPose& to, float share) {
    const auto part = [&](float BipedPose::* value) { return glm::mix(from.*value, to.*value, share); };
    return {part(&BipedPose::lean),
            part(&BipedPose::twist),
            part(&BipedPose::nod),
            mixArms(from.leftArm, to.leftArm, share),
            mixArms(from.rightArm, to.rightArm, share),
            mixLegs(from.leftLeg, to.leftLeg, share),
            mixLegs(from.rightLeg, to.rightLeg, share),
            part(&BipedPose::trail),
            part(&BipedPose::topple),
            part(&BipedPose::lift)};
}

std::vector<Mesh> Biped::parts() const {
    std::vector<Mesh> meshes{hips,
                             chest,
                             head,
                             trail,
                             upperArm,
                             forearm,
                             hand,
                             mirrored(upperArm),
                             mirrored(forearm),
                             mirrored(hand),
                             thigh,
                             shin,
                             foot,
                             mirrored(thigh),
                             mirrored(shin),
                             mirrored(foot)};
    for (Mesh& mesh : meshes) {
        mesh = mesh.as(Role::Drawn);
    }
    return meshes;
}

Skeleton::Skeleton(const Biped& biped)
    : m_biped(biped), m_chest(biped.chest.bounds()), m_shin(biped.shin.bounds()), m_foot(biped.foot.bounds()) {}

void Skeleton::addArm(const Frame& chest, const ArmPose& pose, float side, std::vector<Frame>& frames) const {
    const Quat turn = aboutZ(side * pose.sweep) * aboutX(pose.raise) * aboutY(-side * pose.out);
    frames.push_back(chest.toParent(Frame{m_biped.shoulder * Vec3(side, 1, 1), turn}));
    frames.push_back(frames.back().toParent(Frame{{0, 0, -m_biped.upperArmLength}, aboutX(pose.elbow)}));
    frames.push_back(frames.back().toParent(Frame{{0, 0, -m_biped.forearmLength}, aboutX(pose.wrist)}));
}

void Skeleton::addLeg(const Frame& hips, const LegPose& pose, float side, std::vector<Frame>& frames) const {
    const Quat turn = aboutY(-side * pose.out) * aboutX(pose.raise);
    frames.push_back(hips.toParent(Frame{m_biped.hip * Vec3(side, 1, 1), turn}));
    frames.push_back(frames.back().toParent(Frame{{0, 0, -m_biped.thighLength}, aboutX(-pose.knee)}));
    frames.push_back({frames.back().toParent(Vec3(0, 0, -m_biped.shinLength)),
                      hips.orientation * aboutZ(-side * 6) * aboutX(-pose.toe)});
}

std::vector<Frame> Skeleton::framesOf(const BipedPose& pose) const {
    const Frame hips{Vec3(0), aboutX(pose.topple) * aboutZ(pose.twist / 4)};
    const Frame chest = hips.toParent(Frame{m_biped.waist, aboutX(-pose.lean) * aboutZ(pose.twist * 0.75F)});
    const Frame head = chest.toParent(Frame{m_biped.neck, aboutZ(-pose.twist) * aboutX(pose.lean * 0.6F - pose.nod)});
    const Frame trail{chest.toParent(m_biped.trailRoot), hips.orientation * aboutX(-pose.trail)};
    std::vector<Frame> frames{hips, chest, head, trail};
    addArm(chest, pose.rightArm, 1, frames);
    addArm(chest, pose.leftArm, -1, frames);

    float lowest = chest.toParent(m_chest).min.z;
    for (const float side : {1.0F, -1.0F}) {
        addLeg(hips, side > 0 ? pose.rightLeg : pose.leftLeg, side, frames);
        const float knee = frames[frames.size() - 2].origin.z - m_shin.max.z;
        lowest = std::min({lowest, knee, frames.back().toParent(m_foot).min.z});
    }
    for (Frame& frame : frames) {
        frame.origin.z += pose.lift - lowest;
    }
    return frames;
}

} // namespace ps::demo
