#pragma once

#include "core/client/Time.h"
#include "core/net/Message.h"

#include <QString>

#include <map>
#include <unordered_map>

namespace ps::client {
struct ClientState;
}

namespace ps::panels {

/// What each object was called, and when: a server gives a deleted object's id to another.
class ObjectNames {
public:
    /// In the order of the events. True if it learnt a name.
    bool learnFrom(const net::Message& message, client::EventNumber event);

    /// For objects whose creation the history has dropped.
    void learnFrom(const client::ClientState& state);

    void forgetDeletedThrough(client::EventNumber event);

    /// Its latest name by then, else its first; empty if it has none.
    QString nameOf(ObjectId object, client::EventNumber event) const;

    /// Those that ever had that text in their names, in order.
    std::vector<ObjectId> find(const QString& text) const;

private:
    struct Known {
        std::map<client::EventNumber, QString> names;
        std::optional<client::EventNumber> deleted;
    };

    bool learn(ObjectId object, const std::string& name, client::EventNumber event);

    std::unordered_map<std::uint32_t, Known> m_objects;
};

} // namespace ps::panels
