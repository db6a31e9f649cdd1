#include "core/control/RegressionScript.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/control/ScriptDraft.h"
#include "core/dat/GameData.h"
#include "core/net/Passwords.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::control {
namespace {

bool isActive(const std::string& line) {
    return !line.empty() && !line.starts_with('#');
}

/// Safe to put after a #, whatever a server or a file's name has put in it.
std::string asComment(const std::string& text) {
    return net::typedWithoutPassword(qstr(plainText(text)).simplified().toStdString());
}

/// A session such as `script` makes, with the character in the world.
class Trial {
public:
    Trial(const std::shared_ptr<const world::Assets>& assets, const SourceMaker& source,
          std::function<bool()> cancelled)
        : m_session(assets, source()), m_cancelled(std::move(cancelled)) {
        QObject::connect(&m_console, &Console::failed, [this](const std::string& reason) { m_failure = reason; });
        if (const std::optional<std::string> failure = run("wait")) {
            throw Error("cannot try the script on the local server: {}", *failure);
        }
    }

    const client::ClientState& state() const { return m_session.present(); }

    /// Gives the reason if it fails.
    std::optional<std::string> run(const std::string& line) {
        m_console.run(line);
        m_session.runUntil([this] { return !m_console.busy() || m_cancelled(); }, std::chrono::years(1));
        if (m_cancelled()) {
            throw Error("it was cancelled");
        }
        return std::exchange(m_failure, std::nullopt);
    }

private:
    session::Session m_session;
    Console m_console{m_session};
    std::function<bool()> m_cancelled;
    std::optional<std::string> m_failure;
};

struct FailedLine {
    std::size_t index = 0;
    std::string reason;
    bool tookTime = false; ///< Then all that follows goes otherwise without it.
};

std::vector<FailedLine> failuresOf(Trial& trial, const std::vector<std::string>& lines) {
    std::vector<FailedLine> failures;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const client::EventNumber before = trial.state().event;
        if (const auto reason = isActive(lines[index]) ? trial.run(lines[index]) : std::nullopt) {
            failures.push_back({index, *reason, trial.state().event != before});
        }
    }
    return failures;
}

/// Turns into comments the lines that fail, until the rest pass. Gives their number.
int disableFailures(std::vector<std::string>& lines, const std::function<std::unique_ptr<Trial>()>& newTrial) {
    constexpr int mostTrials = 5;
    const auto activeBefore = std::ranges::count_if(lines, isActive);
    const auto disable = [&lines](std::size_t index, const std::string& reason) {
        lines[index] = fmt::format("# DIFFERS: {}  # {}", lines[index], asComment(reason));
    };
    for (int trials = 1;; ++trials) {
        const std::vector<FailedLine> failures = failuresOf(*newTrial(), lines);
        const auto firstSlow = std::ranges::find_if(failures, &FailedLine::tookTime);
        for (auto failure = failures.begin(); failure != failures.end(); ++failure) {
            if (failure <= firstSlow || (failure->tookTime && trials < mostTrials)) {
                disable(failure->index, failure->reason);
            }
        }
        if (firstSlow == failures.end()) {
            break;
        }
        if (trials == mostTrials) {
            for (std::size_t index = firstSlow->index; index < lines.size(); ++index) {
                if (isActive(lines[index])) {
                    disable(index, "not tried, as too much before it differs");
                }
            }
            break;
        }
    }
    return static_cast<int>(activeBefore - std::ranges::count_if(lines, isActive));
}

/// Makes up for a recording that began elsewhere, and tells of one from another server.
void fitToLocalServer(ScriptDraft& draft, const client::ClientState& local) {
    if (draft.serverName != local.login.serverName) {
        draft.omissions.push_back(fmt::format("It was recorded on another server, {}, whose objects and answers the "
                                              "local one lacks. --connect runs it there, in real time.",
                                              draft.serverName));
    }
    if (toString(draft.start) != toString(local.position())) {
        draft.lines.insert(draft.lines.begin(),
                           {fmt::format("teleport {}  # where the recording began", draft.start), "wait"});
    }
}

} // namespace

std::string RegressionScript::summary() const {
    return fmt::format("{} and {}", counted(commands, "command"), counted(expectations, "expectation"));
}

RegressionScript regressionScript(const std::shared_ptr<const world::Assets>& assets,
                                  std::unique_ptr<session::Source> recording, const SourceMaker& localServer,
                                  const std::function<bool()>& cancelled) {
    const std::string name = recording->name();
    ScriptDraft draft = draftScript(assets, std::move(recording), cancelled);
    const auto newTrial = [&] { return std::make_unique<Trial>(assets, localServer, cancelled); };
    fitToLocalServer(draft, newTrial()->state());

    RegressionScript script{.disabled = disableFailures(draft.lines, newTrial)};
    if (script.disabled != 0) {
        draft.omissions.push_back(fmt::format("{} did not go as recorded when the script was tried. Each is a comment "
                                              "marked DIFFERS, with what happened.",
                                              counted(script.disabled, "line")));
    }
    script.text = fmt::format("# Portalscope regression script, format {}, from {}.\n"
                              "# It passed `portalscope script` on the local server, with this data:\n# {}\n",
                              RegressionScript::formatVersion, asComment(name), assets->data().identity());
    script.text += draft.omissions.empty() ? "# Every command of the recording is here.\n" : "# Not carried over:\n";
    for (const std::string& omission : draft.omissions) {
        script.text += fmt::format("# - {}\n", script.notes.emplace_back(asComment(omission)));
    }
    script.text += '\n';
    for (const std::string& line : draft.lines) {
        script.text += line + '\n';
        if (line.starts_with("expect ")) {
            ++script.expectations;
        } else if (isActive(line) && !line.starts_with("wait")) {
            ++script.commands;
        }
    }
    return script;
}

} // namespace ps::control
