#include "core/session/Journal.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/travel/SeededFaults.h"
#include "core/session/Checkpoint.h"
#include "core/session/EventRecord.h"
#include "core/streaming/SnapshotStore.h"

#include <QTemporaryFile>

#include <algorithm>

namespace ps::session {
namespace {

/// A replay, whose journal has no bound, is there to be sought through, and gets more.
std::size_t pastSnapshotBytes(std::size_t journalLimit) {
    return std::size_t{journalLimit > Journal::defaultLimit ? 48U : 16U} << 20;
}

/// How much replaying may lie between two checkpoints, in ticks' worth.
constexpr int workBetweenCheckpoints = 1024;

/// Each skip replays from the last checkpoint, so a rule that keeps throwing brings the next one sooner.
constexpr int workOfSkipping = 32;

constexpr std::size_t checksKept = 16'384;

int replayWork(const Entry& entry, const client::ClientState& state) {
    constexpr std::size_t objectsWorthATick = 48;
    if (entry.event.as<client::event::Tick>() != nullptr) {
        return 1 + static_cast<int>(state.objects.size() / objectsWorthATick);
    }
    return entry.find<client::effect::Committed>() != nullptr ? 8 : 1;
}

/// An estimate. A decoded message is taken to be twice its bytes.
std::size_t entryBytes(const Entry& entry) {
    const auto messageBytes = [](const net::Message& message) { return 160 + 3 * message.bytes().size(); };
    std::size_t bytes = sizeof(Entry) + entry.effects.capacity() * sizeof(client::Effect);
    if (const auto* const received = entry.event.as<client::event::Message>()) {
        bytes += messageBytes(received->message);
    }
    for (const client::Effect& effect : entry.effects) {
        const auto* const send = std::get_if<client::effect::Send>(&effect);
        bytes += send != nullptr ? messageBytes(send->message) : 0;
    }
    return bytes;
}

} // namespace

Journal::Journal(const std::shared_ptr<const world::Assets>& assets, std::size_t byteLimit)
    : m_client(assets),
      m_snapshots(std::make_unique<streaming::SnapshotStore>(assets, pastSnapshotBytes(byteLimit))),
      m_limit(byteLimit) {
    addCheckpoint({});
}

Journal::~Journal() = default;

void Journal::setAssets(const std::shared_ptr<const world::Assets>& assets) {
    m_client = client::Client(assets);
    m_snapshots = std::make_unique<streaming::SnapshotStore>(assets, pastSnapshotBytes(m_limit));
}

client::EventNumber Journal::numberAt(client::Time time) const {
    const auto later =
        std::ranges::upper_bound(m_entries, time, {}, [](const Entry& entry) { return entry.event.applied; });
    return m_earliest + (later - m_entries.begin());
}

const Entry& Journal::apply(client::ClientState& head, client::Event event) {
    event.number = last() + 1;
    client::Effects effects = applyOrSkip(head, event);
    effects.shrink_to_fit();
    Entry& entry = m_entries.emplace_back(Entry{std::move(event), std::move(effects)});
    if (auto* const finished = std::get_if<client::event::BuildFinished>(&entry.event.what)) {
        const world::SnapshotPtr snapshot = std::exchange(finished->build.snapshot, nullptr);
        if (entry.find<client::effect::Committed>() != nullptr) {
            m_snapshots->remember(snapshot);
        } else if (const auto* const drop = entry.find<client::effect::Discarded>();
                   drop != nullptr && finished->build.failure.empty()) {
            finished->build.failure = drop->reason; // so that it is refused again
        }
    }
    if (entry.event.as<client::event::Tick>() != nullptr && head.ticks % m_ticksBetweenChecks == 0) {
        addCheck(head);
    }
    m_bytes += entryBytes(entry);
    m_work += replayWork(entry, head);
    if (m_work >= workBetweenCheckpoints) {
        addCheckpoint(head);
    }
    while (m_bytes > m_limit && m_checkpoints.size() > 2) {
        spillOldest();
    }
    return entry;
}

void Journal::moveTo(client::ClientState& state, client::EventNumber number) const {
    number = std::clamp(number, earliest(), last());
    const auto after = std::ranges::upper_bound(m_checkpoints, number, {}, &Checkpoint::event);
    const Checkpoint& checkpoint = **std::prev(after);
    if (state.event > number || state.event + 1 < checkpoint.event() || state.event < earliest()) {
        restore(state, checkpoint);
    }
    while (state.event < number) {
        reapply(state, (*this)[state.event + 1].event);
    }
}

bool Journal::hasCheckpointAt(client::EventNumber number) const {
    return std::ranges::binary_search(m_checkpoints, number, {}, &Checkpoint::event);
}

void Journal::forEachEvent(const std::function<void(const client::Event&)>& visit) const {
    if (!m_spillFailure.empty()) {
        throw Error("the session's earliest events were lost: {}", m_spillFailure);
    }
    if (m_spill) {
        m_spill->seek(0);
        const QByteArray spilled = m_spill->readAll();
        ByteView rest(reinterpret_cast<const std::uint8_t*>(spilled.data()), spilled.size());
        for (client::EventNumber number = 0; number < m_earliest; ++number) {
            visit(decodeEvent(takeRecord(rest)));
        }
    }
    for (const Entry& entry : m_entries) {
        visit(entry.event);
    }
}

client::Effects Journal::applyOrSkip(client::ClientState& head, const client::Event& event) {
    try {
        return m_client.apply(head, event);
    } catch (const std::exception& error) {
        restore(head, *m_checkpoints.back());
        moveTo(head, last());
        m_work += workOfSkipping;
        return m_client.skip(head, event, m_skipped[event.number] = error.what());
    }
}

void Journal::addCheck(const client::ClientState& state) {
    if (!m_checks.empty() && m_checks.back().tick == state.ticks) {
        return; // this tick was skipped
    }
    m_checks.push_back(checkOf(state));
    if (m_checks.size() > checksKept) {
        m_ticksBetweenChecks *= 2;
        std::erase_if(m_checks, [this](const StateCheck& check) { return check.tick % m_ticksBetweenChecks != 0; });
    }
}

void Journal::addCheckpoint(const client::ClientState& state) {
    auto checkpoint = std::make_unique<Checkpoint>(state, m_checkpoints.empty() ? nullptr : m_checkpoints.back().get());
    m_bytes += checkpoint->bytes();
    m_checkpoints.push_back(std::move(checkpoint));
    m_work = 0;
}

void Journal::spillOldest() {
    m_bytes -= m_checkpoints.front()->bytes();
    m_checkpoints.pop_front();
    Bytes records;
    for (; m_earliest < m_checkpoints.front()->event(); ++m_earliest) {
        appendRecord(records, encodeEvent(m_entries.front().event));
        m_bytes -= entryBytes(m_entries.front());
        m_skipped.erase(m_earliest + 1);
        m_entries.pop_front();
    }
    if (!m_spill) {
        m_spill = std::make_unique<QTemporaryFile>();
        m_spill->open();
    }
    const bool written =
        m_spillFailure.empty() && m_spill->isOpen() && m_spill->seek(m_spill->size()) &&
        m_spill->write(reinterpret_cast<const char*>(records.data()), std::ssize(records)) == std::ssize(records) &&
        m_spill->flush();
    if (!written && m_spillFailure.empty()) {
        m_spillFailure = fmt::format("cannot write a temporary file: {}", m_spill->errorString());
    }
}

void Journal::restore(client::ClientState& state, const Checkpoint& checkpoint) const {
    // Starting from the world on show keeps the snapshots that both moments share, and their GPU copies.
    const world::World shown = state.world;
    state = checkpoint.state();
    state.world = shown;
    for (const world::SnapshotPtr& snapshot : shown.landblocks()) {
        const streaming::Slot* const slot = state.window.slot(snapshot->id);
        if (slot == nullptr || !slot->committed || slot->committed->job.detail != snapshot->detail ||
            slot->committed->cells != std::ssize(snapshot->cells)) {
            state.world.evict(snapshot->id);
        }
    }
    for (const auto& [landblock, slot] : state.window.blocks()) {
        if (slot.committed && state.world.landblock(landblock) == nullptr) {
            state.world.commit(landblock, m_snapshots->get(landblock, slot.committed->job.detail));
        }
    }
    client::restoreLeftovers(state);
}

void Journal::reapply(client::ClientState& state, const client::Event& event) const {
    if (const auto skipped = m_skipped.find(event.number); skipped != m_skipped.end()) {
        m_client.skip(state, event, skipped->second);
        return;
    }
    const auto* const finished = event.as<client::event::BuildFinished>();
    if (finished == nullptr || !finished->build.failure.empty()) {
        m_client.apply(state, event);
        return;
    }
    client::Event whole = event;
    const streaming::Job& job = finished->build.job;
    std::get<client::event::BuildFinished>(whole.what).build.snapshot = m_snapshots->get(job.landblock, job.detail);
    m_client.apply(state, whole);
}

} // namespace ps::session
