#pragma once

#include <string_view>

class QIcon;

namespace ps::workbench {

/// A drawing on a grid of 24 by 24. Its commands are `M x y`, `L x y …`, `Q cx cy x y …`, `Z`, `O cx cy radius` and
/// `R x y width height`, each word set off by spaces.
struct IconShape {
    std::string_view stroked;
    std::string_view filled;
};

/// Sharp at any size, and in the theme's text colour.
QIcon iconOf(const IconShape& shape);

QIcon applicationIcon();

namespace icons {

constexpr IconShape bookmark{"M 7 4 L 17 4 17 20 12 16 7 20 Z"};
constexpr IconShape close{"M 7 7 L 17 17 M 17 7 L 7 17"};
constexpr IconShape console{"R 3 5 18 14 M 7 10 L 10 12.5 7 15 M 12.5 15 L 17 15"};
constexpr IconShape cube{"M 12 3 L 20 7.5 20 16.5 12 21 4 16.5 4 7.5 Z M 4 7.5 L 12 12 20 7.5 M 12 12 L 12 21"};
constexpr IconShape eye{"M 2 12 Q 12 1 22 12 12 23 2 12 Z", "O 12 12 3"};
constexpr IconShape flyingCamera{"R 3 7 12 10 M 15 11 L 21 8 21 16 15 13"};
constexpr IconShape folder{"M 3 6 L 9 6 11 8 21 8 21 19 3 19 Z"};
constexpr IconShape fullScreen{"M 4 9 L 4 4 9 4 M 15 4 L 20 4 20 9 M 20 15 L 20 20 15 20 M 9 20 L 4 20 4 15"};
constexpr IconShape grid{"R 4 4 6.5 6.5 R 13.5 4 6.5 6.5 R 4 13.5 6.5 6.5", "R 13 13 7.5 7.5"};
constexpr IconShape info{"O 12 12 9 M 12 11 L 12 16.5", "O 12 7.7 1.2"};
constexpr IconShape pause{"", "R 6 5 4 14 R 14 5 4 14"};
constexpr IconShape person{"O 12 7.5 3.5 M 5 20 Q 5 14 12 14 19 14 19 20"};
constexpr IconShape pin{"M 12 21 Q 5.5 13 5.5 9.5 6 3 12 3 18 3 18.5 9.5 18.5 13 12 21 Z", "O 12 9.5 2.3"};
constexpr IconShape play{"", "M 7 4 L 20 12 7 20 Z"};
constexpr IconShape portal{"O 12 12 9 O 12 12 5", "O 12 12 1.7"};
constexpr IconShape search{"O 10.5 10.5 6 M 15 15 L 20 20"};
constexpr IconShape sun{"O 12 12 4 M 12 2.5 L 12 5 M 12 19 L 12 21.5 M 2.5 12 L 5 12 M 19 12 L 21.5 12 M 5.3 5.3 L 7 7 "
                        "M 17 17 L 18.7 18.7 M 5.3 18.7 L 7 17 M 17 7 L 18.7 5.3"};
constexpr IconShape warning{"M 12 3.5 L 21.5 20 2.5 20 Z M 12 10 L 12 14", "O 12 17 1.1"};

} // namespace icons
} // namespace ps::workbench
