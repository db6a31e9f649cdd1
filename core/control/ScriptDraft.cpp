#include "core/control/ScriptDraft.h"

#include "core/base/Error.h"
#include "core/client/login/LoginCommands.h"
#include "core/client/motion/MotionCommands.h"
#include "core/client/travel/TravelCommands.h"
#include "core/control/CommandText.h"
#include "core/session/Session.h"

#include <algorithm>
#include <map>

namespace ps::control {
namespace {

/// Something in a recording that a script has to do, wait for or check.
struct Moment {
    enum class Kind { Given, Settled, Departed, Arrived, Ended };

    Kind kind = Kind::Ended;
    std::int64_t tick = 0;
    Position position;
    bool playing = false;
    bool grounded = false;
    bool keysHeld = false;
    bool stranded = false;

    // Of a command.
    const client::CommandKind* command = nullptr;
    client::RequestId request = client::RequestId::None;
    std::vector<std::string> lines;
    bool refused = false;
};

/// Gathers the moments of one stay in the world.
class MomentReader {
public:
    explicit MomentReader(ScriptDraft& draft) : m_draft(draft) {}

    void read(const session::Entry& entry, const client::ClientState& state) {
        const auto* const given = entry.event.as<client::Command>();
        if (m_left) {
            if (given != nullptr && !given->kind().silent) {
                omit("What followed the character's leaving the world is left out.");
            }
            return;
        }
        m_now = {.tick = state.ticks,
                 .position = state.position(),
                 .playing = m_playing,
                 .grounded = state.grounded(),
                 .keysHeld = !state.player.controls.idle(),
                 .stranded = state.player.stranded};
        if (given != nullptr) {
            readCommand(*given, state);
        }
        if (m_playing && state.inPortalSpace()) {
            add(Moment::Kind::Departed);
        }
        for (const client::Effect& news : entry.effects) {
            readEffect(news);
        }
        m_now.playing = state.playing();
        if (!std::exchange(m_playing, state.playing()) && m_playing) {
            add(Moment::Kind::Arrived);
            m_draft.start = m_draft.start.cell ? m_draft.start : state.position();
            m_draft.serverName = state.login.serverName;
        }
        const client::Login::Phase phase = state.login.phase;
        m_left =
            m_draft.start.cell && phase != client::Login::Phase::InWorld && phase != client::Login::Phase::LoggingOff;
    }

    std::vector<Moment> finish() {
        add(Moment::Kind::Ended);
        return std::move(m_moments);
    }

    bool sawViolation() const { return m_sawViolation; }

private:
    Moment& add(Moment::Kind kind) {
        Moment& moment = m_moments.emplace_back(m_now);
        moment.kind = kind;
        return moment;
    }

    void omit(const std::string& sentence) {
        if (!sentence.empty() && std::ranges::find(m_draft.omissions, sentence) == m_draft.omissions.end()) {
            m_draft.omissions.push_back(sentence);
        }
    }

    void readCommand(const client::Command& given, const client::ClientState& state) {
        if (const auto* const view = given.as<client::command::SetViewDistance>();
            view != nullptr && std::exchange(m_distance, view->distance) == view->distance) {
            return;
        }
        if (given.as<client::command::ChooseCharacter>() != nullptr ||
            given.as<client::command::CreateCharacter>() != nullptr) {
            omit("The choice of character is left out: `script` takes the first, or that of --character.");
            return;
        }
        CommandText text = commandText(given, state);
        omit(text.omission);
        if (!text.lines.empty()) {
            Moment& moment = add(Moment::Kind::Given);
            moment.command = &given.kind();
            moment.request = state.lastRequest;
            moment.lines = std::move(text.lines);
        }
    }

    void readEffect(const client::Effect& news) {
        m_sawViolation = m_sawViolation || std::holds_alternative<client::effect::Violation>(news);
        const auto* const change = std::get_if<client::effect::RequestChanged>(&news);
        if (change != nullptr && change->status != client::RequestStatus::Pending) {
            Moment& moment = add(Moment::Kind::Settled);
            moment.command = &change->command.kind();
            moment.request = change->id;
            moment.refused = change->status == client::RequestStatus::Refused;
        }
    }

    ScriptDraft& m_draft;
    std::vector<Moment> m_moments;
    Moment m_now;
    streaming::ViewDistance m_distance;
    bool m_playing = false;
    bool m_left = false;
    bool m_sawViolation = false;
};

/// Ticks are counted out only while the player is in the world. A teleport and an answer take as long as they take.
class DraftWriter {
public:
    DraftWriter(std::vector<std::string>& lines, bool expectsNoViolation)
        : m_lines(lines), m_expectsNoViolation(expectsNoViolation) {}

    void write(std::span<const Moment> moments) {
        while (!moments.empty()) {
            const Moment& moment = moments.front();
            std::size_t taken = 1;
            switch (moment.kind) {
            case Moment::Kind::Given: taken = writeCommand(moments); break;
            case Moment::Kind::Settled: writeOutcome(moment); break;
            case Moment::Kind::Departed: writeDeparture(moment); break;
            case Moment::Kind::Arrived: writeArrival(moment); break;
            case Moment::Kind::Ended: writeEnd(moment); break;
            }
            moments = moments.subspan(taken);
        }
    }

private:
    /// Where the first moment's command was done, if nothing but its own teleport came between. Else zero.
    static std::size_t placeOfPlainOutcome(std::span<const Moment> moments) {
        const std::size_t place = moments[1].kind == Moment::Kind::Departed ? 2 : 1; // the last is always Ended
        const Moment& outcome = moments[place];
        const bool done =
            outcome.kind == Moment::Kind::Settled && outcome.request == moments[0].request && !outcome.refused;
        const bool timeMatters = moments[0].keysHeld && place == 1; // the player runs on meanwhile
        return done && !timeMatters ? place : 0;
    }

    /// Gives the number of moments that it has dealt with.
    std::size_t writeCommand(std::span<const Moment> moments) {
        const Moment& moment = moments.front();
        waitFor(moment);
        if (moment.playing && moment.command != &client::command::Face::kind) {
            expectPlace(moment);
        }
        if (moment.command == &client::command::Steer::kind) {
            m_moving = moment.keysHeld;
        }
        const std::size_t outcome = moment.command->silent ? 0 : placeOfPlainOutcome(moments);
        const bool started = outcome == 0 && !moment.command->silent;
        for (const std::string& line : moment.lines) {
            m_lines.push_back(started ? "start " + line : line);
        }
        if (started) {
            m_started[moment.command] = moment.request;
        } else {
            m_started.erase(moment.command);
        }
        m_tick = moments[outcome].tick;
        return outcome + 1;
    }

    void writeOutcome(const Moment& moment) {
        if (const auto latest = m_started.find(moment.command);
            latest != m_started.end() && latest->second == moment.request) {
            waitFor(moment);
            m_lines.push_back(fmt::format("expect {} {}", moment.refused ? "refused" : "done", moment.command->tag));
        }
    }

    void writeDeparture(const Moment& moment) {
        constexpr std::int64_t leeway = 150; // ticks, well within the patience of `wait teleport`
        if (moment.tick - m_tick > 2 * leeway) {
            m_lines.push_back(fmt::format("wait {}", moment.tick - m_tick - leeway));
        }
        m_lines.emplace_back("wait teleport");
        m_tick = moment.tick;
    }

    void writeArrival(const Moment& moment) {
        if (moment.stranded) { // `wait` would take that for a failure
            m_lines.push_back(fmt::format("wait {}", moment.tick - m_tick));
        } else if (m_checked.cell) {
            m_lines.emplace_back("wait");
        }
        m_tick = moment.tick;
        m_lines.push_back(fmt::format("expect cell {}", moment.position.cell));
        m_checked = moment.position;
        m_cell = moment.position.cell;
        expectNoViolation();
        m_lines.emplace_back();
    }

    void writeEnd(const Moment& moment) {
        if (!moment.playing) {
            return;
        }
        waitFor(moment);
        m_cell = {};
        m_checked = {};
        m_moving = false;
        expectPlace(moment);
        if (moment.grounded) {
            m_lines.emplace_back("expect grounded");
        }
        expectNoViolation();
    }

    void waitFor(const Moment& moment) {
        if (moment.playing && moment.tick > m_tick) {
            m_lines.push_back(fmt::format("wait {}", moment.tick - m_tick));
            m_tick = moment.tick;
        }
    }

    /// Only what has changed since it was last expected.
    void expectPlace(const Moment& moment) {
        const Position& at = moment.position;
        if (std::exchange(m_cell, at.cell) != at.cell) {
            m_lines.push_back(fmt::format("expect cell {}", at.cell));
        }
        const bool moved = !m_checked.cell || glm::distance(m_checked.originIn(at.landblock()), at.frame.origin) > 1;
        if (moved && !m_moving) {
            const Vec3& point = at.frame.origin;
            m_lines.push_back(fmt::format("expect near {} [{:.2f} {:.2f} {:.2f}]", at.cell, point.x, point.y, point.z));
            m_checked = at;
        }
    }

    void expectNoViolation() {
        if (m_expectsNoViolation) {
            m_lines.emplace_back("expect no violation");
        }
    }

    std::vector<std::string>& m_lines;
    bool m_expectsNoViolation;
    std::int64_t m_tick = 0; ///< The recording's, which the lines so far have reached.
    CellId m_cell;
    Position m_checked;
    bool m_moving = false;
    std::map<const client::CommandKind*, client::RequestId> m_started; ///< The latest of each kind.
};

} // namespace

ScriptDraft draftScript(std::shared_ptr<const world::Assets> assets, std::unique_ptr<session::Source> recording,
                        const std::function<bool()>& cancelled) {
    const std::string name = recording->name();
    if (!recording->holdsEveryEvent()) {
        throw Error("{} is a capture, which holds no commands; only a recording can become a script", name);
    }
    ScriptDraft draft;
    MomentReader reader(draft);
    session::Session session(std::move(assets), std::move(recording), {.historyLimit = 0});
    QObject::connect(&session, &session::Session::applied,
                     [&](const session::Entry& entry) { reader.read(entry, session.present()); });
    session.pause(); // only the reading ahead is wanted
    session.runUntil([&] { return session.fullyRead() || cancelled(); }, std::chrono::years(100));
    if (session.present().observing()) {
        throw Error("{} follows another client, and so holds no commands", name);
    }
    if (!draft.start.cell) {
        throw Error("in {} no character ever reaches the world", name);
    }
    DraftWriter(draft.lines, !reader.sawViolation()).write(reader.finish());
    std::ranges::move(session.source().warnings(), std::back_inserter(draft.omissions));
    return draft;
}

} // namespace ps::control
