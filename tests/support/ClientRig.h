#pragma once

#include "core/client/Client.h"
#include "core/client/ClientState.h"
#include "core/client/login/LoginCommands.h"
#include "core/client/motion/MotionCommands.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/items/Items.h"
#include "core/client/travel/TravelCommands.h"

#include <QString>

namespace ps::test {

/// The demo world's assets, shared by a test process.
const std::shared_ptr<const world::Assets>& demoAssets();

/// The client's rules with the test as server, workers and viewport.
class ClientRig {
public:
    static constexpr ObjectId playerId{0x50000001};

    explicit ClientRig(std::shared_ptr<const world::Assets> assets = demoAssets());

    client::ClientState state;
    client::Effects effects;          ///< Of all events since it was last cleared.
    std::vector<streaming::Job> jobs; ///< Requested and not yet finished, cancelled ones too.
    net::ObjectSequences sequences;   ///< The player's, as the server has them.

    /// Applies the event, then the stages that it makes due.
    void apply(client::Happening what);

    template <class Body>
    void receive(const Body& body) {
        apply(client::event::Message{net::Message::from(body)});
    }

    /// PlayerCreate and the player's CreateObject.
    void beginLogin(const Position& position);
    void logIn(const Position& position);

    /// As ACE does: the new sequence number, then the destination twice.
    void beginTeleport(const Position& destination);
    void sendPosition(const Position& position);

    streaming::Build build(const streaming::Job& job) const;

    /// Applies a build and, if it was committed, its upload.
    void deliver(const streaming::Build& build);
    void finishBuilds();
    void tick(int count = 1);

    /// Builds and ticks until the player is out of portal space, or long after that should have been.
    void settle();

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const client::Effect& effect : effects) {
            if (const Kind* const one = std::get_if<Kind>(&effect)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    template <class Body>
    std::vector<Body> sent() const {
        std::vector<Body> found;
        for (const client::effect::Send& send : all<client::effect::Send>()) {
            if (const Body* const body = send.message.as<Body>()) {
                found.push_back(*body);
            }
        }
        return found;
    }

private:
    std::shared_ptr<const world::Assets> m_assets;
    client::Client m_client;
};

/// All of a state that events can change, as text to compare.
QString fingerprint(const client::ClientState& state);

} // namespace ps::test
