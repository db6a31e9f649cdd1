#include "core/streaming/Streamer.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace ps::streaming {

using WorkClock = std::chrono::steady_clock;

struct Streamer::Workers {
    struct Waiting {
        Job job;
        WorkClock::time_point since;
    };

    struct Seat {
        JobId job = 0; ///< Under the mutex.
        std::atomic<bool> cancelled = false;
        std::thread thread;
    };

    /// Blocks until there is a job; nothing means stop.
    std::optional<Waiting> take(Seat& seat) {
        std::unique_lock lock(mutex);
        seat.job = 0;
        wake.wait(lock, [this] { return stopping || !waiting.empty(); });
        if (stopping) {
            return std::nullopt;
        }
        const auto nearest = std::ranges::min_element(
            waiting, {}, [this](const Waiting& next) { return centre.distanceTo(next.job.landblock); });
        const Waiting taken = *nearest;
        waiting.erase(nearest);
        seat.job = taken.job.id;
        seat.cancelled = false;
        return taken;
    }

    Builder builder;
    std::vector<Seat> seats;
    std::mutex mutex;
    std::condition_variable wake;
    std::vector<Waiting> waiting;
    LandblockId centre;
    bool stopping = false;
};

Streamer::Streamer(Builder builder, int workers) : m_workers(std::make_unique<Workers>()) {
    connect(
        this, &Streamer::handedOver, this, [this](const Envelope<Build>& build) { emit finished(*build.open()); },
        Qt::QueuedConnection);
    m_workers->builder = std::move(builder);
    m_workers->seats = std::vector<Workers::Seat>(workers);
    for (int worker = 0; worker < workers; ++worker) {
        m_workers->seats[worker].thread = std::thread([this, worker] { work(worker); });
    }
}

Streamer::~Streamer() {
    {
        const std::scoped_lock lock(m_workers->mutex);
        m_workers->stopping = true;
    }
    m_workers->wake.notify_all();
    for (Workers::Seat& seat : m_workers->seats) {
        seat.cancelled = true;
    }
    for (Workers::Seat& seat : m_workers->seats) {
        seat.thread.join();
    }
}

int Streamer::usualWorkers() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 2, 4);
}

void Streamer::request(const Job& job) {
    const std::scoped_lock lock(m_workers->mutex);
    m_workers->waiting.push_back({job, WorkClock::now()});
    m_workers->wake.notify_one();
}

void Streamer::cancel(JobId job) {
    const std::scoped_lock lock(m_workers->mutex);
    std::erase_if(m_workers->waiting, [job](const Workers::Waiting& next) { return next.job.id == job; });
    for (Workers::Seat& seat : m_workers->seats) {
        if (seat.job == job) {
            seat.cancelled = true;
        }
    }
}

void Streamer::setCentre(LandblockId centre) {
    const std::scoped_lock lock(m_workers->mutex);
    m_workers->centre = centre;
}

void Streamer::work(int worker) {
    using std::chrono::duration_cast;
    using std::chrono::microseconds;
    Workers::Seat& seat = m_workers->seats[worker];
    while (const std::optional<Workers::Waiting> next = m_workers->take(seat)) {
        const WorkClock::time_point start = WorkClock::now();
        Build build{.job = next->job, .worker = worker, .waited = duration_cast<microseconds>(start - next->since)};
        try {
            build.snapshot = m_workers->builder(build.job, [&seat] { return seat.cancelled.load(); });
        } catch (const std::exception& error) {
            build.failure = error.what();
        }
        build.took = duration_cast<microseconds>(WorkClock::now() - start);
        if (build.snapshot || !build.failure.empty()) {
            emit handedOver(Envelope<Build>(std::move(build)), QPrivateSignal());
        }
    }
}

} // namespace ps::streaming
