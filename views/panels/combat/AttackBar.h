#pragma once

namespace ps::panels {

struct Extensions;

/// Height, power or accuracy, repeat and ammunition: over the picture in melee and missile mode, and as keys.
void addAttackBar(Extensions& extensions);

} // namespace ps::panels
