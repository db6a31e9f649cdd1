#include "core/client/objects/Naming.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"

#include <cmath>

namespace ps::client {
namespace {

/// The object itself if it is in the world, or the chest or corpse that holds it. Null if a creature does.
const Object* placeOf(const ClientState& state, const Object& object) {
    constexpr int deepestNesting = 2; // in a pack, in a chest
    const Object* outer = &object;
    for (int depth = 0; depth < deepestNesting && outer != nullptr && !outer->inWorld(); ++depth) {
        outer = state.object(outer->container);
    }
    return outer != nullptr && outer->inWorld() && (outer == &object || (outer->isPack() && !state.owns(object)))
               ? outer
               : nullptr;
}

} // namespace

const Object& objectNamed(const ClientState& state, const std::string& name, Prefer prefer) {
    const auto distanceTo = [&, here = state.position()](const Object& object) {
        if (const Object* const placed = placeOf(state, object)) {
            // What is in a chest comes before the chest, whose name may hold its own.
            const float distance = glm::distance(placed->position().originIn(here.landblock()), here.frame.origin);
            return placed == &object ? distance : std::nextafter(distance, 0.0F);
        }
        if (!state.owns(object)) {
            return std::numeric_limits<float>::infinity(); // someone else has it
        }
        return prefer == Prefer::Carried ? 0 : std::numeric_limits<float>::max();
    };
    const bool quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
    const QString wanted = qstr(quoted ? name.substr(1, name.size() - 2) : name);
    const Object* best = nullptr;
    std::pair<bool, float> bestRank;
    for (const auto& [id, object] : state.objects) {
        const bool exact = wanted.compare(qstr(id), Qt::CaseInsensitive) == 0 ||
                           wanted.compare(qstr(object.name()), Qt::CaseInsensitive) == 0;
        if (exact || (id != state.player.id && qstr(object.name()).contains(wanted, Qt::CaseInsensitive))) {
            if (const std::pair rank(!exact, distanceTo(object)); best == nullptr || rank < bestRank) {
                best = &object;
                bestRank = rank;
            }
        }
    }
    if (best == nullptr) {
        throw Error("nothing near is called '{}'", name);
    }
    return *best;
}

} // namespace ps::client
