#pragma once

#include "core/client/ClientState.h"
#include "core/session/Breakpoint.h"
#include "core/session/Entry.h"
#include "core/session/Faults.h"
#include "core/session/Source.h"

#include <functional>
#include <limits>

namespace ps::dat {
class Overlay;
}

namespace ps::world {
class Assets;
}

namespace ps::session {

class Journal;

struct SessionOptions {
    client::LoginPlan::Choice choice = client::LoginPlan::Choice::First;
    std::string characterName;
    streaming::ViewDistance viewDistance;
    std::optional<std::size_t> historyLimit; ///< In bytes, in place of the journal's usual one.
    std::size_t queueLimit = 50'000;         ///< How many events a pause holds back. Beyond it the oldest are applied.
    std::function<client::Time()> wallClock = {}; ///< For tests: stamps a real-time session's events.

    /// Where the overlays of outside servers are kept. Without one, a server that offers a patch is left.
    QString patchFolder = {};
    std::shared_ptr<const dat::Overlay> overlay = {}; ///< For a replay: the patches that it was recorded with.
};

/// A client at work: the clock, the event queue and the journal, with a debugger's controls. For the GUI thread.
///
/// There is the present, which is the head of the journal, and the state on show, which may be an earlier one.
/// A replay is read ahead in the background, and playing it moves what is on show towards its end.
class Session : public QObject {
    Q_OBJECT

public:
    /// Which parts of the state on show may differ from before. Of a slice, its own identity tells exactly.
    enum Aspect {
        Motion = 0x01, ///< A tick has passed.
        Streaming = 0x02,
        Teleporting = 0x04,
        Things = 0x08, ///< Objects came, went or changed.
        LoggingIn = 0x20,
        History = 0x40, ///< The journal or the queue.
        Everything = 0x7F,
    };
    Q_DECLARE_FLAGS(Aspects, Aspect)

    /// Begins once control returns to the event loop, or in runUntil(), so that there is time to connect signals.
    Session(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source, SessionOptions options = {});
    ~Session() override;

    /// Those that it was given, or with the server's patches laid over them.
    const std::shared_ptr<const world::Assets>& assets() const;
    const Source& source() const;
    Source& source();
    const Journal& journal() const;

    /// What viewport and panels show.
    const client::ClientState& state() const;
    const client::ClientState& present() const;
    bool lookingBack() const { return state().event != present().event; }

    /// What has arrived and is not yet applied, the teleport's next stage first.
    std::vector<client::Event> waiting(std::size_t atMost = std::numeric_limits<std::size_t>::max()) const;
    std::size_t waitingCount() const;

    /// The first message or command that waits and matches, or null. Good until the next event.
    const client::Event* findWaiting(const std::function<bool(const client::Event&)>& matches) const;

    /// Gives the id under which the state will have its outcome. Replays take no commands, and give none.
    client::RequestId post(client::Command command);

    // Time.

    /// The session's clock, which runs on while it is paused. On simulated time, that of the present.
    client::Time now() const;

    /// Applies what waits and runs the ticks that are due. A timer does so too; call it just before drawing.
    void catchUp();

    /// How far, from 0 to 1, to draw between the last two ticks.
    float tickFraction() const;

    /// For scripts and tests: runs, and processes Qt's events, until `done`. Simulated time passes as fast as it
    /// can. False if it could go no further: it paused, a replay ended, or `patience` of its own time passed.
    bool runUntil(const std::function<bool()>& done, client::Time patience = std::chrono::seconds(60));

    // The gate's wait for the GPU.

    /// Whether a viewport will call reportUploaded(). If not, as at first, each commit counts as uploaded at once.
    void setUploadsReported(bool reported);

    /// The present's committed snapshots whose upload has not been reported.
    std::vector<world::SnapshotPtr> awaitedUploads() const;
    void reportUploaded(const world::LandblockSnapshot& snapshot);

    // The debugger.

    bool paused() const;

    /// Why it last paused by itself: "Breakpoint: stage placed", "End of the replay". Empty otherwise.
    const std::string& pauseReason() const;

    void pause(std::string reason = {});

    /// Returns to the present and goes on; a replay plays on from the moment on show.
    void resume();

    // Each of these ends paused. Going beyond the present lets the session run until it gets there.
    void stepEvent();
    void stepTick();
    void stepStage();
    void stepBack();
    void stepBackStage();
    void runTo(client::EventNumber number);
    void runToWaiting(std::size_t place); ///< Its place in waiting().

    /// Pauses and shows the state after that event, or the nearest that the journal has.
    void seek(client::EventNumber number);

    /// How fast a replay plays: 1 is as it happened.
    float speed() const;
    void setSpeed(float speed);

    /// Whether a replay has been read to its end, so that present() is how it ends.
    bool fullyRead() const;

    const std::vector<Breakpoint>& breakpoints() const;
    void setBreakpoints(std::vector<Breakpoint> breakpoints);

    const Faults& faults() const;
    void setFaults(const Faults& faults);

signals:
    /// Once for each event, as it joins the journal, with present() the state after it. A replay's come as it is read
    /// ahead, long before they are on show.
    void applied(const ps::session::Entry& entry);

    /// For each entry as it comes on show, live or in a replay's playback, with state() the state after it. A step
    /// forward through the journal shows only the entry that it ends on. Seeking and stepping back show none, and an
    /// entry that is played again is shown again.
    void shown(const ps::session::Entry& entry);

    /// A replay has drifted from what was recorded, or a pause can hold no more events.
    void warned(const std::string& text);

    /// Once for each batch of events, and after a seek.
    void changed(ps::session::Session::Aspects aspects);

    /// A patch is complete, and assets() are new. The player is not in the world then.
    void assetsChanged();

    /// Paused, resumed, or the speed, breakpoints or faults changed.
    void controlsChanged();

private:
    struct Parts;

    void runToGoal(std::function<bool(const Entry&)> goal);

    std::unique_ptr<Parts> m_parts;
};

} // namespace ps::session

Q_DECLARE_OPERATORS_FOR_FLAGS(ps::session::Session::Aspects)
