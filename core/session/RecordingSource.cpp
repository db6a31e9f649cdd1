#include "core/session/RecordingSource.h"

#include "core/base/Format.h"
#include "core/client/ClientState.h"
#include "core/dat/Overlay.h"

namespace ps::session {
namespace {

std::string faultsWarning(const std::vector<FaultChange>& changes) {
    constexpr std::size_t changesListed = 12;
    std::string text = "Faults were put in on purpose while it was recorded.";
    for (std::size_t index = 0; index < std::min(changes.size(), changesListed); ++index) {
        const FaultChange& change = changes[index];
        text += fmt::format(" From {}: {}.", client::durationText(change.time),
                            change.faults.empty() ? "none" : change.faults);
    }
    if (changes.size() > changesListed) {
        text += fmt::format(" They changed {} after that.",
                            counted(static_cast<long long>(changes.size() - changesListed), "time"));
    }
    return text;
}

class RecordingSource : public Source {
public:
    RecordingSource(std::string name, Recording recording, const dat::DataIdentity& data)
        : m_name(std::move(name)), m_recording(std::move(recording)), m_sameData(m_recording.data == data) {
        if (dat::isPatchedFrom(m_recording.data, data)) {
            m_warnings.push_back(fmt::format("It was recorded with a server's patches over this game data, and replays "
                                             "without them, so it may go differently. Recorded on: {}. Open now: {}.",
                                             m_recording.data, data));
        } else if (!m_sameData) {
            m_warnings.push_back(fmt::format("It was recorded on other game data, so it may replay differently. "
                                             "Recorded on: {}. Open now: {}.",
                                             m_recording.data, data));
        }
        if (!m_recording.damage.empty()) {
            m_warnings.push_back(m_recording.damage);
        }
        if (!m_recording.faults.empty()) {
            m_warnings.push_back(faultsWarning(m_recording.faults));
        }
    }

    Traits traits() const override { return {.clock = Clock::Recorded}; }
    std::string name() const override { return m_name; }
    std::vector<std::string> warnings() const override { return m_warnings; }
    std::vector<FaultChange> recordedFaults() const override { return m_recording.faults; }
    std::vector<Pause> recordedPauses() const override { return m_recording.pauses; }

    float progress() const override {
        const std::size_t all = m_recording.events.size();
        return m_read >= all ? 1 : static_cast<float>(m_read) / static_cast<float>(all);
    }

    std::optional<client::Event> next() override {
        std::vector<client::Event>& events = m_recording.events;
        return m_read < events.size() ? std::optional(std::move(events[m_read++])) : std::nullopt;
    }

    std::optional<std::string> checkForDrift(const client::ClientState& state, bool atEnd) override {
        const std::optional<StateCheck> recorded = atEnd ? m_recording.endCheck : takeCheck(state.ticks);
        if (!recorded || m_drifted) {
            return std::nullopt;
        }
        const std::optional<std::string> difference = differenceBetween(*recorded, checkOf(state));
        if (!difference) {
            return std::nullopt;
        }
        m_drifted = true;
        return m_warnings.emplace_back(fmt::format("The replay has drifted from what was recorded. At {} (event {}) "
                                                   "{}. {} From about there on it does not show what happened.",
                                                   client::durationText(state.time), state.event, *difference,
                                                   m_sameData ? "The game data has the same identity, so the "
                                                                "rules have changed, or the data was edited in place."
                                                              : "The game data differs, which is the likely cause."));
    }

private:
    std::optional<StateCheck> takeCheck(std::int64_t tick) {
        const std::vector<StateCheck>& checks = m_recording.checks;
        while (m_checked < checks.size() && checks[m_checked].tick < tick) {
            ++m_checked;
        }
        const bool due = m_checked < checks.size() && checks[m_checked].tick == tick;
        return due ? std::optional(checks[m_checked++]) : std::nullopt;
    }

    std::string m_name;
    Recording m_recording;
    bool m_sameData;
    std::vector<std::string> m_warnings;
    std::size_t m_read = 0;
    std::size_t m_checked = 0;
    bool m_drifted = false;
};

} // namespace

std::unique_ptr<Source> recordingSource(std::string name, Recording recording, const dat::DataIdentity& data) {
    return std::make_unique<RecordingSource>(std::move(name), std::move(recording), data);
}

} // namespace ps::session
