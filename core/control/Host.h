#pragma once

#include "core/session/Recording.h"

#include <QStringList>

#include <functional>

namespace ps::control {

class Console;

/// What the program around a console does for it. Each function throws Error if it fails, and is empty where that
/// program cannot do such a thing.
struct Host {
    /// Replaces the session, and with it the console. Gives the new one. Called from the event loop.
    std::function<Console&(const QString& path)> open;

    std::function<void(const QString& path)> savePicture;

    /// In place of saving the journal alone, for a host that has a camera to add.
    std::function<void(const QString& path, session::Privacy privacy)> saveRecording;

    /// The files that it reads, which no command may replace.
    std::function<QStringList()> inputs;

    /// Must leave the console alive until control is back in the event loop.
    std::function<void()> quit;

    bool alwaysPrivate = false; ///< Every recording is saved without the account's name and chat.
};

} // namespace ps::control
