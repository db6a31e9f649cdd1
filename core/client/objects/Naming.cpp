#include "core/client/objects/Naming.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"

namespace ps::client {

const Object& objectNamed(const ClientState& state, const std::string& name, Prefer prefer) {
    const auto distanceTo = [&, here = state.position()](const Object& object) {
        if (object.inWorld()) {
            return glm::distance(object.position().originIn(here.landblock()), here.frame.origin);
        }
        if (!state.owns(object)) {
            return std::numeric_limits<float>::infinity(); // someone else has it
        }
        return prefer == Prefer::Carried ? 0 : std::numeric_limits<float>::max();
    };
    const QString wanted = qstr(name);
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
