#pragma once

#include "core/base/Bytes.h"

#include <QString>

#include <string_view>

namespace ps::fuzz {

/// One way in for outside data. libFuzzer drives it at length, and FuzzTargetsTest briefly.
struct Target {
    std::string_view name;

    /// Sound inputs to start from.
    std::vector<Bytes> (*seeds)() = nullptr;

    /// Gives any bytes to the product as a user's file or a server would. True if they were taken, false if they
    /// were refused in the proper way. Any exception that leaves it is a fault.
    bool (*run)(ByteView input) = nullptr;
};

std::span<const Target> allTargets();

// By the file that defines them.
Target containerTarget();
Target recordTarget();

Target worldTarget();

Target packetTarget();
Target captureTarget();

Target messageTarget();
Target recordingTarget();

Target textTarget();

Target contentTarget();

Target serverListTarget();
Target patchTarget();
Target controlTarget();

/// Throws std::logic_error unless a promise of the product holds.
void require(bool holds, const char* promise);

/// Several pieces in one input, parted by a mark so that an insertion shifts only one of them.
Bytes joinPieces(std::span<const Bytes> pieces);
std::vector<ByteView> splitPieces(ByteView input);

/// `bytes` after one more that says how to use them.
Bytes tagged(unsigned tag, ByteView bytes);

/// The path of that name in a folder that lasts as long as the process.
QString scratchPath(const QString& name);

/// Writes it without waiting for the disk, and gives its path.
QString scratchFile(const QString& name, ByteView bytes);

} // namespace ps::fuzz
