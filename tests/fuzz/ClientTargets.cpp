#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/client/objects/Posing.h"
#include "core/client/travel/Gate.h"
#include "core/net/Passwords.h"
#include "core/net/layouts/Registry.h"
#include "core/session/EventRecord.h"
#include "core/session/Journal.h"
#include "core/session/Recording.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "tests/fuzz/Target.h"
#include "tests/support/Scripted.h"

#include <map>

namespace ps::fuzz {
namespace {

using client::ClientState;
using client::Event;
using test::ClientRig;
namespace event = client::event;

/// A short visit to the demo world, which the seeds are cut from.
struct Visit {
    ClientRig blank; ///< Its copies share the animations that were read.
    ClientState arrived;
    std::vector<Event> events; ///< Without the ticks in which nothing happened.
    Bytes recording;

    Visit() {
        test::Scripted play(nullptr, {.viewDistance = {1, 1}});
        session::Session& session = play.session;
        require(session.runUntil([&] { return session.present().playing(); }), "the player enters the demo world");
        arrived = session.present();
        session::saveRecording(scratchPath("seed.psrec"), session.journal(), session.assets()->data().identity(),
                               session::SavedView());
        recording = readFile(scratchPath("seed.psrec"));

        const QString failure =
            play.run("say Hello; say *wave*; move 90 4 5 3; combat; die; wait; teleport 0xA9B40022; wait");
        require(failure.isEmpty(), "the sample script runs");
        for (client::EventNumber number = 1; number <= session.journal().last(); ++number) {
            if (!session.journal()[number].idle()) {
                events.push_back(session.journal()[number].event);
            }
        }
    }
};

const Visit& sampleVisit() {
    static const Visit visit;
    return visit;
}

world::SnapshotPtr keptBuild(const streaming::Job& job) {
    static std::map<std::pair<LandblockId, world::Detail>, world::SnapshotPtr> builds;
    if (builds.size() > 2000) {
        builds.clear();
    }
    world::SnapshotPtr& build = builds[{job.landblock, job.detail}];
    if (!build) {
        build = world::LandblockBuilder(*test::demoAssets(), job.landblock, job.detail).publish();
    }
    return build;
}

/// Applies an event, and at once the builds that follow from it.
void applyWhole(ClientRig& rig, const client::Happening& what) {
    describe(Event{what});
    rig.apply(what);
    while (!rig.jobs.empty()) {
        for (const streaming::Job& job : std::exchange(rig.jobs, {})) {
            rig.deliver({job, keptBuild(job)});
        }
    }
    for (const client::Effect& effect : std::exchange(rig.effects, {})) {
        client::describe(effect);
    }
}

/// Lets a little time pass, and asks what the window would.
void tickAndShow(ClientRig& rig) {
    const ClientState& state = rig.state;
    for (int tick = 0; tick < 3; ++tick) {
        applyWhole(rig, event::Tick{});
    }
    client::diagnose(state);
    client::portalSpaceCover(state);
    state.belongings();
    describe(state);
    std::vector<client::PosedObject> posed;
    client::poseObjects(state, 0.5F, posed);
    for (const client::PosedObject& object : posed) {
        require(isFinite(object.position.frame), "everything is drawn at a finite place");
    }
    require(isFinite(state.position().frame), "the player is at a finite place");
}

/// The first byte of an input says where the client stands.
enum Start : unsigned { Connecting, Playing, Observing, StartCount };

ClientRig startingRig(ByteView input) {
    const unsigned start = input.front() % StartCount;
    ClientRig rig = sampleVisit().blank;
    if (start != Connecting) {
        rig.state = sampleVisit().arrived;
    }
    applyWhole(rig, client::command::SetViewDistance{{1, 1}});
    rig.state.login.plan.role = start == Observing ? client::Role::Observer : client::Role::Player;
    return rig;
}

/// The visit in runs of a few events, each as `encode` gives it or left out if it gives nothing.
template <class Encode>
std::vector<Bytes> seedsFromVisit(const Encode& encode) {
    constexpr std::size_t longestRun = 6;
    std::vector<Bytes> seeds;
    std::vector<Bytes> login;
    std::vector<Bytes> run;
    for (const Event& event : sampleVisit().events) {
        const std::optional<Bytes> piece = encode(event);
        if (piece && event.number <= sampleVisit().arrived.event) {
            login.push_back(*piece);
        }
        if (piece) {
            run.push_back(*piece);
        }
        if (run.size() == longestRun) {
            seeds.push_back(tagged(Playing, joinPieces(std::exchange(run, {}))));
        }
    }
    seeds.push_back(tagged(Connecting, joinPieces(login)));
    return seeds;
}

/// The shortest message of a kind that decodes: zeros, after a first field that names `object`.
Bytes blankMessage(const net::MessageKind& kind, ObjectId object) {
    std::vector<std::uint32_t> words{kind.opcode.outer};
    if (kind.opcode.inner) {
        words.resize(kind.opcode.outer == net::Opcode::gameEvent ? 3 : 2);
        words.push_back(*kind.opcode.inner);
    }
    Bytes header;
    Archive::writingTo(header).items({}, words, words.size());
    for (const std::uint32_t first : {object.value, 0U}) {
        Bytes bytes = header;
        for (std::size_t i = 0; i < 400; ++i) {
            if (net::Message::decode(kind.direction, bytes).problem().empty()) {
                return bytes;
            }
            bytes.push_back(i < 4 ? static_cast<std::uint8_t>(first >> 8 * i) : 0);
        }
    }
    return header;
}

std::vector<Bytes> messageSeeds() {
    std::vector<Bytes> seeds = seedsFromVisit([](const Event& event) -> std::optional<Bytes> {
        const auto* const received = event.as<event::Message>();
        return received != nullptr ? std::optional(tagged(1, received->message.bytes())) : std::nullopt;
    });
    const ClientState& state = sampleVisit().arrived;
    for (const net::MessageKind& kind : net::allKinds()) {
        const auto direction = static_cast<unsigned>(kind.direction);
        const std::array pieces{tagged(direction, blankMessage(kind, state.player.id)),
                                tagged(direction, blankMessage(kind, std::prev(state.objects.end())->first))};
        seeds.push_back(tagged(kind.direction == net::Direction::ToServer ? Observing : Playing, joinPieces(pieces)));
    }
    return seeds;
}

/// The first byte of each piece is its Direction.
bool runMessages(ByteView input) {
    if (input.empty()) {
        return false;
    }
    ClientRig rig = startingRig(input);
    bool decoded = false;
    for (const ByteView piece : splitPieces(input.subspan(1))) {
        const net::Message message =
            net::Message::decode(static_cast<net::Direction>(piece.front() & 1U), {piece.begin() + 1, piece.end()});
        require(message.describe().size == message.bytes().size(), "a description covers its message");
        require(message.redacted().opcode() == message.opcode(), "redaction keeps the opcode");
        decoded = decoded || message.problem().empty();
        applyWhole(rig, event::Message{net::withoutPassword(message)});
    }
    tickAndShow(rig);
    return decoded;
}

std::vector<Bytes> recordingSeeds() {
    std::vector<Bytes> seeds =
        seedsFromVisit([](const Event& event) { return std::optional(session::encodeEvent(event)); });
    namespace command = client::command;
    const ClientState& state = sampleVisit().arrived;
    for (const client::Command& given : std::vector<client::Command>{
             command::Steer{{1, 1, 1}}, command::Face{40}, command::JumpKey{}, command::Place{state.position()},
             command::Use{{std::prev(state.objects.end())->first}}, command::LogOff{}, command::SetViewDistance{{1, 2}},
             command::Reload{state.position().landblock()}, command::CreateCharacter{}}) {
        seeds.push_back(tagged(Playing, session::encodeEvent({given})));
    }
    seeds.push_back(sampleVisit().recording);
    return seeds;
}

/// A whole file, or else the payloads of its records, which no checksum guards.
bool runRecording(ByteView input) {
    if (input.empty()) {
        return false;
    }
    std::vector<Event> events;
    try {
        if (session::looksLikeRecording(input)) {
            return session::decodeRecording(input).damage.empty();
        }
        for (const ByteView piece : splitPieces(input.subspan(1))) {
            events.push_back(session::decodeEvent(piece));
        }
    } catch (const Error&) {
        return false;
    }
    ClientRig rig = startingRig(input);
    for (const Event& event : events) {
        session::decodeEvent(session::encodeEvent(event));
        applyWhole(rig, event.what);
    }
    tickAndShow(rig);
    return true;
}

} // namespace

Target messageTarget() {
    return {"message", messageSeeds, runMessages};
}

Target recordingTarget() {
    return {"recording", recordingSeeds, runRecording};
}

} // namespace ps::fuzz
