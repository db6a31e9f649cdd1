#include "core/client/login/Patching.h"

#include "core/client/Features.h"
#include "core/client/login/LoginRules.h"
#include "core/dat/GameData.h"
#include "core/net/messages/Patches.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <ranges>

namespace ps::client {
namespace {

constexpr net::DatKey highresDat{0x69466948, 1}; // "HiFi"
constexpr std::uint32_t productWithHighres = 4;
constexpr int ticksForVerdict = 5 * physics::ticksPerSecond;
constexpr int secondsForRecord = 120;

void setPatchPhase(Step& step, Patching::Phase phase) {
    Patching& patching = step.state.edit<Patching>();
    patching.phase = phase;
    patching.idleTicks = 0;
    if (std::exchange(patching.entryHeld, false)) {
        enterWhenSettled(step);
    }
}

void onDatInterrogation(Step& step, const net::DatInterrogation& question) {
    if (step.observing()) {
        return;
    }
    const LoginPlan& plan = step.state.login.plan;
    const bool highres = (question.product & productWithHighres) != 0;
    net::DatInterrogationResponse response;
    for (const auto& [key, iteration] :
         {std::pair(net::portalDat, plan.portalIteration), std::pair(net::cellDat, plan.cellIteration),
          std::pair(net::languageDat, plan.languageIteration),
          std::pair(highresDat, highres ? step.assets.data().iteration(dat::FileKind::Highres) : 0)}) {
        if (iteration > 0) {
            response.dats.push_back(net::DatIterations::whole(key, iteration));
        }
    }
    step.send(response);
    setPatchPhase(step, Patching::Phase::Checking);
}

void onDatCheckDone(Step& step, const net::DatCheckDone& /*done*/) {
    if (step.state.slice<Patching>().phase != Patching::Phase::Receiving) {
        step.send(net::DatCheckAcknowledged{});
        setPatchPhase(step, Patching::Phase::Settled);
    }
}

void noteWatchedPatch(Step& step, const net::DatPatchOffer& offer) {
    for (const net::DatRevision& revision : std::views::reverse(offer.revisions)) {
        const std::optional<dat::FileKind> file = fileKindOf(revision.dat);
        if (file && step.assets.data().has(*file) &&
            std::cmp_greater(revision.iteration, step.assets.data().iteration(*file))) {
            step.state.login.dataDifference =
                fmt::format("The server offered its client a patch to iteration {} of the {} file, and the open one is "
                            "{}. Another client's patches are not applied.",
                            revision.iteration, *file, step.assets.data().iteration(*file));
            step.complain(step.state.login.dataDifference);
            return;
        }
    }
}

void onPatchOffer(Step& step, const net::DatPatchOffer& offer) {
    if (step.observing()) {
        noteWatchedPatch(step, offer);
        return;
    }
    Patching& patching = step.state.edit<Patching>();
    if (!patching.accepting) {
        disconnected(step, explain(offer));
        return;
    }
    patching = {.phase = Patching::Phase::Receiving, .bytes = offer.totalBytes, .entryHeld = patching.entryHeld};
    for (const net::DatRevision& revision : offer.revisions) {
        patching.records += revision.downloads.size();
    }
    step.hear(net::ChatType::System,
              fmt::format("The server is sending a patch of {}, {}.",
                          counted(static_cast<long long>(patching.records), "record"), byteSize(patching.bytes)));
}

void countCellRecord(Step& step) {
    if (step.state.slice<Patching>().cellRecordsAwaited > 0) {
        --step.state.edit<Patching>().cellRecordsAwaited;
    }
}

/// The session passes on only those that were offered or asked for.
void onPatchRecord(Step& step, const net::PatchRecord& record) {
    if (step.state.slice<Patching>().phase != Patching::Phase::Receiving) {
        countCellRecord(step);
        return;
    }
    Patching& patching = step.state.edit<Patching>();
    ++patching.received;
    patching.bytesReceived += record.data.size();
    patching.idleTicks = 0;
}

void onRecordUnavailable(Step& step, const net::RecordUnavailable& refusal) {
    if (!step.observing()) {
        step.complain(fmt::format("The server withdrew record {}, and has none to send in its place.", refusal.id));
        countCellRecord(step);
    }
}

void tickPatching(Step& step) {
    const Patching::Phase phase = step.state.slice<Patching>().phase;
    if (phase == Patching::Phase::Settled || step.state.serverSilent() ||
        step.state.login.phase == Login::Phase::Closed) {
        return;
    }
    const int idle = ++step.state.edit<Patching>().idleTicks;
    if (phase == Patching::Phase::Checking && idle > ticksForVerdict) {
        setPatchPhase(step, Patching::Phase::Settled);
    } else if (idle > secondsForRecord * physics::ticksPerSecond) {
        disconnected(step, fmt::format("The server has sent no more of its patch for {} s, after {}. The iterations "
                                       "that are whole are kept: connect again for the rest.",
                                       secondsForRecord, step.state.slice<Patching>().progress()));
    }
}

Outcome acceptPatch(Step& step, const command::AcceptPatch& /*command*/) {
    step.state.edit<Patching>().accepting = true;
    return Outcome::done();
}

Outcome finishPatch(Step& step, const command::FinishPatch& /*command*/) {
    step.send(net::DatCheckAcknowledged{});
    step.hear(net::ChatType::System, "The patch is complete. It is kept for this server, apart from your files.");
    setPatchPhase(step, Patching::Phase::Checking);
    return Outcome::done();
}

Outcome askForRecords(Step& step, const command::AskForRecords& asking) {
    using enum net::ResourceType;
    for (const DataId id : asking.ids) {
        const dat::RecordType type = dat::typeOf(id, dat::FileKind::Cell);
        const net::ResourceType outline = type == dat::RecordType::LandBlock ? LandBlock : LandBlockInfo;
        step.send(net::RequestRecord{type == dat::RecordType::EnvCell ? EnvCell : outline, id});
    }
    step.state.edit<Patching>().cellRecordsAwaited += asking.ids.size();
    return Outcome::done();
}

Outcome giveUpRecords(Step& step, const command::GiveUpRecords& /*command*/) {
    const std::size_t count = std::exchange(step.state.edit<Patching>().cellRecordsAwaited, 0);
    step.complain(fmt::format("The server has not sent {} of the cell file that it withdrew, so the place is built "
                              "without. `reload` asks again.",
                              counted(static_cast<long long>(count), "record")));
    return Outcome::done();
}

} // namespace

void command::layout(Archive& io, AskForRecords& asking) {
    io.list<std::uint32_t>("ids", asking.ids);
}

float Patching::fraction() const {
    return records == 0 ? 1 : std::min(1.0F, static_cast<float>(received) / static_cast<float>(records));
}

std::string Patching::progress() const {
    return fmt::format("{} of {}, {} of {}", withThousands(static_cast<long long>(received)),
                       counted(static_cast<long long>(records), "record"), byteSize(bytesReceived), byteSize(bytes));
}

std::string describe(const Patching& patching) {
    return fmt::format("patching {}: {}, {} awaited, idle {}, accepting {}, entry held {}",
                       static_cast<int>(patching.phase), patching.progress(), patching.cellRecordsAwaited,
                       patching.idleTicks, patching.accepting, patching.entryHeld);
}

bool awaitsRecords(const ClientState& state) {
    const Patching& patching = state.slice<Patching>();
    return state.login.phase != Login::Phase::Closed &&
           (patching.phase == Patching::Phase::Receiving || patching.cellRecordsAwaited > 0);
}

std::optional<dat::FileKind> fileKindOf(net::DatKey named) {
    using enum dat::FileKind;
    for (const auto& [key, kind] : {std::pair(net::portalDat, Portal), std::pair(highresDat, Highres),
                                    std::pair(net::cellDat, Cell), std::pair(net::languageDat, Language)}) {
        if (key == named) {
            return kind;
        }
    }
    return std::nullopt;
}

void enterWhenSettled(Step& step) {
    const Login& login = step.state.login;
    if (login.phase != Login::Phase::Entering) {
        return;
    }
    if (step.state.slice<Patching>().phase == Patching::Phase::Settled) {
        step.send(net::EnterWorld{.character = login.chosen, .account = login.characters.account});
    } else {
        step.state.edit<Patching>().entryHeld = true;
    }
}

void addPatching(Features& features) {
    features.onMessage(onDatInterrogation, onDatCheckDone, onPatchOffer, onPatchRecord, onRecordUnavailable);
    features.onCommand(acceptPatch, finishPatch, askForRecords, giveUpRecords);
    features.tickRules.push_back(tickPatching);
}

} // namespace ps::client
