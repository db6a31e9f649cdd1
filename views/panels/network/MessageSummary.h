#pragma once

#include "core/net/Message.h"

#include <QString>

#include <functional>

namespace ps::panels {

/// A message's fields, read for what it is about.
class MessageSummary {
public:
    explicit MessageSummary(const net::Message& message);

    /// Whether such a message is about the player when it names no other object.
    static bool impliesPlayer(const net::Message& message);

    /// The object that it concerns, if any.
    ObjectId subject(ObjectId player) const;

    /// Whether any field is such an object: a container, a target, a wielder. An event's recipient does not count.
    bool mentions(const std::function<bool(ObjectId)>& wanted) const;

    /// One line of what matters most, the subject apart.
    QString line(const std::function<QString(ObjectId)>& nameOf) const;

private:
    const Field* subjectField() const;

    net::Message m_message;
    Field m_body; ///< Without the header.
};

} // namespace ps::panels
