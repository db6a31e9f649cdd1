#include "core/server/features/People.h"

#include "core/base/QtText.h"
#include "core/server/traits/CreatureTraits.h"

namespace ps::server {

WorldObject* personNamed(ServerState& server, const std::string& name) {
    const auto isNamed = [wanted = qstr(name).trimmed()](const WorldObject* person) {
        return person != nullptr && wanted.compare(qstr(person->name()), Qt::CaseInsensitive) == 0;
    };
    // Characters are numbered without gaps, and never erased. The later of two with one name has replaced the other.
    WorldObject* found = nullptr;
    for (ObjectId id = Population::firstCharacterId; WorldObject* const character = server.objects.find(id);
         ++id.value) {
        found = isNamed(character) ? character : found;
    }
    for (const ObjectId id : server.population().townsfolk()) {
        if (WorldObject* const person = server.objects.find(id); found == nullptr && isNamed(person)) {
            found = person;
        }
    }
    return found;
}

WorldObject* personPresent(ServerState& server, ObjectId id) {
    WorldObject* const object = server.findObject(id);
    const bool isPerson = object != nullptr && (server.players.contains(id) || object->trait<Sociable>() != nullptr);
    return isPerson ? object : nullptr;
}

void notify(ServerState& server, ObjectId person, const std::string& text) {
    sendIfPlaying(server, person, net::SystemChat{text});
}

void notifyByCode(ServerState& server, ObjectId person, net::ErrorCode code, const std::string& blank) {
    if (blank.empty()) {
        sendIfPlaying(server, person, net::WeenieError{code});
    } else {
        sendIfPlaying(server, person, net::WeenieErrorWithString{code, blank});
    }
}

} // namespace ps::server
