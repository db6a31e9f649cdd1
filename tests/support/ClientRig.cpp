#include "tests/support/ClientRig.h"

#include "core/base/QtText.h"
#include "core/client/objects/Posing.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"

namespace ps::test {

const std::shared_ptr<const world::Assets>& demoAssets() {
    static const auto assets = std::make_shared<const world::Assets>(demoData());
    return assets;
}

ClientRig::ClientRig(std::shared_ptr<const world::Assets> assets) : m_assets(std::move(assets)), m_client(m_assets) {
    apply(client::command::SetViewDistance{{1, 2}});
}

void ClientRig::apply(client::Happening what) {
    for (std::optional<client::Happening> next = std::move(what); next;) {
        const client::Time time = client::tickLength * state.ticks;
        for (client::Effect& effect : m_client.apply(state, {std::move(*next), time, time, state.event + 1})) {
            if (const auto* const request = std::get_if<client::effect::Request>(&effect)) {
                jobs.push_back(request->job);
            }
            effects.push_back(std::move(effect));
        }
        next.reset();
        if (const std::optional<client::Stage> stage = dueStage(state)) {
            next = client::event::StageDue{*stage};
        }
    }
}

void ClientRig::beginLogin(const Position& position) {
    net::CreateObject player = demoCharacter(playerId, "Tester", position);
    player.physics.sequences = sequences;
    receive(net::PlayerCreate{playerId});
    receive(player);
}

void ClientRig::logIn(const Position& position) {
    beginLogin(position);
    settle();
    effects.clear();
}

void ClientRig::beginTeleport(const Position& destination) {
    receive(net::PlayerTeleport{++sequences.teleport});
    sendPosition(destination);
    sendPosition(destination);
}

void ClientRig::sendPosition(const Position& position) {
    ++sequences.position;
    receive(net::UpdatePosition{.object = playerId, .position = position, .sequences = net::forPosition(sequences)});
}

streaming::Build ClientRig::build(const streaming::Job& job) const {
    return {job, world::LandblockBuilder(*m_assets, job.landblock, job.detail).publish()};
}

void ClientRig::deliver(const streaming::Build& build) {
    apply(client::event::BuildFinished{build});
    apply(client::event::Uploaded{build.job.landblock, build.job.id});
}

void ClientRig::finishBuilds() {
    while (!jobs.empty()) {
        for (const streaming::Job& job : std::exchange(jobs, {})) {
            deliver(build(job));
        }
    }
}

void ClientRig::tick(int count) {
    for (int done = 0; done < count; ++done) {
        apply(client::event::Tick{});
    }
}

void ClientRig::settle() {
    for (int ticks = 0; ticks < 300; ++ticks) {
        finishBuilds();
        if (!state.inPortalSpace()) {
            return;
        }
        tick();
    }
}

QString fingerprint(const client::ClientState& state) {
    QString text = qstr(describe(state));
    std::vector<client::PosedObject> posed;
    poseObjects(state, 1, posed);
    for (const client::PosedObject& one : posed) {
        text += qformat("{} is drawn at {}, its last part at {}\n", one.object->id(), one.position,
                        one.partFrames.empty() ? 0 : one.partFrames.back().origin.y);
    }
    return text;
}

} // namespace ps::test
