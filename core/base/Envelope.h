#pragma once

#include <memory>

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define PS_THREAD_SANITIZER
#endif
#endif
#if defined(PS_THREAD_SANITIZER) || defined(__SANITIZE_THREAD__)
#include <sanitizer/tsan_interface.h>
#define PS_HAPPENS_AFTER(address) __tsan_acquire(const_cast<void*>(static_cast<const void*>(address)))
#define PS_HAPPENS_BEFORE(address) __tsan_release(const_cast<void*>(static_cast<const void*>(address)))
#else
#define PS_HAPPENS_AFTER(address)
#define PS_HAPPENS_BEFORE(address)
#endif

namespace ps {

/// Carries an immutable value to another thread as the argument of a queued signal.
///
/// Qt's event queue orders the two threads, but ThreadSanitizer cannot see inside Qt. The envelope tells it.
template <class T>
class Envelope {
public:
    Envelope() = default;
    explicit Envelope(std::shared_ptr<const T> payload) : m_payload(std::move(payload)) { PS_HAPPENS_BEFORE(this); }
    explicit Envelope(T payload) : Envelope(std::make_shared<const T>(std::move(payload))) {}

    Envelope(const Envelope& other) : m_payload(other.open()) { PS_HAPPENS_BEFORE(this); }
    Envelope& operator=(const Envelope&) = delete;
    ~Envelope() { open(); }

    const std::shared_ptr<const T>& open() const {
        PS_HAPPENS_AFTER(this);
        return m_payload;
    }

private:
    std::shared_ptr<const T> m_payload;
};

} // namespace ps
