#include "views/panels/content/InstanceMarks.h"

#include "core/base/Plausible.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {
namespace {

InstanceMark markOfInstance(const content::Content& content, const content::Instance& instance) {
    const content::Weenie* const weenie = content.weenie(instance.weenie);
    InstanceMark mark{instance.guid, content::roleOf(weenie), content.nameOf(instance.weenie), instance.position};
    Quat& rotation = mark.position.frame.orientation;
    rotation = glm::length(rotation) > 1e-4F ? glm::normalize(rotation) : facing(0);
    if (const content::Instance* spot = content::linkSpotOf(content, instance)) {
        mark.destination = spot->position;
    } else if (const content::Destination* destination = weenie ? content::usualDestination(*weenie) : nullptr) {
        mark.destination = destination->position;
    }
    for (const content::Link& link : content.linksTo(instance.guid)) {
        const content::Instance* const parent = content.instance(link.parent);
        if (parent && parent->position.landblock() == instance.position.landblock() &&
            isPlausible(parent->position.frame.origin)) {
            mark.parent = parent->guid;
            mark.parentPosition = parent->position;
            break;
        }
    }
    return mark;
}

} // namespace

workbench::Tone toneOfRole(content::Role role) {
    using content::Role;
    using workbench::Tone;
    switch (role) {
    case Role::Portal: return Tone::Special;
    case Role::Creature:
    case Role::Generator: return Tone::Warning;
    case Role::Chest:
    case Role::Lifestone: return Tone::Pending;
    case Role::Door:
    case Role::Switch:
    case Role::Plate: return Tone::Link;
    default: return Tone::Plain;
    }
}

std::span<const InstanceMark> InstanceMarks::in(LandblockId landblock) const {
    const std::shared_ptr<const content::Content>& content = m_bench.data().content;
    if (m_content.lock() != content) {
        m_content = content;
        m_marks.clear();
    }
    if (!content || !content->instances.contains(landblock)) {
        return {};
    }
    const auto [entry, isNew] = m_marks.try_emplace(landblock);
    if (isNew) {
        for (const content::Instance& instance : content->instancesIn(landblock)) {
            if (isPlausible(instance.position.frame.origin)) {
                entry->second.push_back(markOfInstance(*content, instance));
            }
        }
    }
    return entry->second;
}

std::vector<const InstanceMark*> InstanceMarks::around(LandblockId centre) const {
    std::vector<const InstanceMark*> marks;
    for (int east = -1; east <= 1; ++east) {
        for (int north = -1; north <= 1; ++north) {
            const std::optional<LandblockId> next = centre.neighbour(east, north);
            for (const InstanceMark& mark : next ? in(*next) : std::span<const InstanceMark>()) {
                marks.push_back(&mark);
            }
        }
    }
    return marks;
}

} // namespace ps::panels
