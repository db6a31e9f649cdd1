#include "views/panels/network/ObjectNames.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Objects.h"

#include <algorithm>

namespace ps::panels {

bool ObjectNames::learnFrom(const net::Message& message, client::EventNumber event) {
    const auto* update = message.as<net::UpdateObject>();
    if (const auto* creation = update ? &update->description : message.as<net::CreateObject>()) {
        return learn(creation->object, creation->game.name, event);
    }
    if (const auto* list = message.as<net::CharacterList>()) {
        for (const net::CharacterSummary& character : list->characters) {
            learn(character.id, character.name, event);
        }
        return true;
    }
    if (const auto* deletion = message.as<net::DeleteObject>()) {
        m_objects[deletion->object.value].deleted = event;
    }
    return false;
}

void ObjectNames::learnFrom(const client::ClientState& state) {
    for (const auto& [id, object] : state.objects) {
        if (!m_objects.contains(id.value)) {
            learn(id, object.name(), 0);
        }
    }
}

bool ObjectNames::learn(ObjectId object, const std::string& name, client::EventNumber event) {
    Known& known = m_objects[object.value];
    known.deleted.reset();
    const QString text = qstr(name).simplified();
    const bool isNew = known.names.empty() || known.names.rbegin()->second != text;
    if (isNew) {
        known.names[event] = text;
    }
    return isNew;
}

void ObjectNames::forgetDeletedThrough(client::EventNumber event) {
    std::erase_if(m_objects, [event](const auto& entry) { return entry.second.deleted.value_or(event + 1) <= event; });
}

QString ObjectNames::nameOf(ObjectId object, client::EventNumber event) const {
    const auto found = m_objects.find(object.value);
    if (found == m_objects.end() || found->second.names.empty()) {
        return {};
    }
    const auto later = found->second.names.upper_bound(event);
    return (later == found->second.names.begin() ? later : std::prev(later))->second;
}

std::vector<ObjectId> ObjectNames::find(const QString& text) const {
    const auto fits = [&text](const auto& named) { return named.second.contains(text, Qt::CaseInsensitive); };
    std::vector<ObjectId> found;
    for (const auto& [id, known] : m_objects) {
        if (std::ranges::any_of(known.names, fits)) {
            found.emplace_back(id);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ps::panels
