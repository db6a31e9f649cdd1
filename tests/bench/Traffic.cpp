#include "tests/bench/Traffic.h"

#include "core/base/Error.h"
#include "core/client/travel/TravelCommands.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/capture/Capture.h"
#include "core/server/LocalSource.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/SimulatedLink.h"

namespace ps::bench {
namespace {

void sendLogin(test::SimulatedLink& link, const session::Journal& journal) {
    for (client::EventNumber number = 1; number <= journal.last(); ++number) {
        const session::Entry& entry = journal[number];
        if (const auto* received = entry.event.as<client::event::Message>()) {
            link.server->send(received->message);
        }
        for (const client::Effect& effect : entry.effects) {
            if (const auto* sent = std::get_if<client::effect::Send>(&effect)) {
                link.client.send(sent->message);
            }
        }
        link.run(std::chrono::milliseconds(25));
    }
}

} // namespace

std::unique_ptr<session::Session> enterWorld(const SharedAssets& assets, const Position& start) {
    return enterWorld(demo::hostedWorld(assets, Location{Location::Kind::Exact, start}));
}

std::unique_ptr<session::Session> enterWorld(const server::HostedWorld& hosted) {
    auto session = std::make_unique<session::Session>(hosted.assets, server::simulatedSource(hosted));
    runSessionUntil(*session, [&] { return session->state().playing(); });
    return session;
}

void runSessionUntil(session::Session& session, const std::function<bool()>& done) {
    if (!session.runUntil(done, std::chrono::hours(24))) {
        throw Error("the session stopped early, at event {}: {}", session.present().event, session.pauseReason());
    }
}

void runSessionFor(session::Session& session, int ticks) {
    runSessionUntil(session, [&, end = session.state().ticks + ticks] { return session.state().ticks >= end; });
}

void askForTeleport(session::Session& session, const Position& destination) {
    session.post(client::command::TeleportTo{destination});
}

std::unique_ptr<session::Session> readReplay(const SharedAssets& assets, const QString& path) {
    auto session = std::make_unique<session::Session>(assets, session::openReplay(path, assets->data()).source);
    session->pause();
    runSessionUntil(*session, [&] { return session->fullyRead(); });
    return session;
}

std::vector<net::CreateObject> crowdAround(const client::ClientState& state, int count) {
    net::CreateObject other = *state.avatar()->description;
    other.physics.state &= ~net::physics_state::hidden; // the player was created in portal space
    other.physics.movement = net::Movement();
    other.physics.movement->stance = net::shortCommand(net::command::nonCombat);
    other.physics.movement->state.forward = net::shortCommand(net::command::runForward);
    other.physics.movement->state.turn = net::shortCommand(net::command::turnRight);
    std::vector<net::CreateObject> crowd;
    for (int i = 0; i < count; ++i) {
        other.object = ObjectId(0x5100'0000U + static_cast<std::uint32_t>(i));
        other.physics.position = state.position();
        other.physics.position->frame.orientation = facing(static_cast<float>(i * 137 % 360));
        crowd.push_back(other);
    }
    return crowd;
}

std::vector<net::CreateObject> crowdInRanks(const client::ClientState& state, int count) {
    constexpr int abreast = 15;
    std::vector<net::CreateObject> crowd = crowdAround(state, count);
    const Position player = state.position();
    for (int i = 0; net::CreateObject & figure : crowd) {
        const int rank = i / abreast;
        const int file = i++ % abreast - abreast / 2;
        const Position ahead{
            player.cell, {player.frame.toParent(Vec3(file, 16 + rank, 0)), figure.physics.position->frame.orientation}};
        figure.physics.position = state.world.locate(ahead).value_or(ahead);
    }
    return crowd;
}

net::Message nextPositionOf(net::CreateObject& object) {
    net::PhysicsDescription& physics = object.physics;
    ++physics.sequences.position;
    return net::Message::from(net::UpdatePosition{
        .object = object.object, .position = *physics.position, .sequences = net::forPosition(physics.sequences)});
}

void writeCrowdedCapture(const QString& path, std::size_t bytes) {
    constexpr std::size_t frameOverhead = 58; // pcap, Ethernet, IP and UDP
    const auto session =
        enterWorld(std::make_shared<const world::Assets>(test::demoData()), test::demoPlace("Town green"));
    test::SimulatedLink link;
    link.connect();
    sendLogin(link, session->journal());

    std::vector<net::CreateObject> crowd = crowdAround(session->state(), 50);
    std::size_t written = 0;
    std::size_t datagrams = 0;
    for (std::size_t round = 0; written < bytes; ++round) {
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            const net::Message position = nextPositionOf(crowd[i]);
            link.server->send(round == 0 || round % crowd.size() == i ? net::Message::from(crowd[i]) : position);
        }
        link.run(std::chrono::milliseconds(200));
        if (link.atClient.closure || link.atServer.closure) {
            throw Error("the simulated link closed");
        }
        link.atClient.messages.clear();
        for (; datagrams < link.log.size(); ++datagrams) {
            written += link.log[datagrams].bytes.size() + frameOverhead;
        }
    }
    net::writeCapture(path, link.log);
}

} // namespace ps::bench
