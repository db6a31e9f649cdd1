#include "views/panels/assets/models/GameNames.h"

#include "core/base/QtText.h"

namespace ps::panels::models {
namespace {

/// `names` are those of `first` and the numbers after it. Empty outside them.
QString nameInRun(std::int64_t number, std::int64_t first, const QString& names) {
    const QString name = names.split(' ').value(number - first);
    return name.isEmpty() ? name : qformat("{} ({})", name, number);
}

} // namespace

QString placementName(int id) {
    const QString name =
        nameInRun(id, 0,
                  "Default RightHandCombat RightHandNonCombat LeftHand Belt Quiver Shield LeftWeapon LeftUnarmed") +
        nameInRun(id, 52, "MissileFlight") + nameInRun(id, 101, "Resting Other Hook") +
        nameInRun(id, 121, "Random1 Random2 Random3 Random4 Random5 Random6 Random7 Random8 Random9 Random10");
    return name.isEmpty() ? qformat("Placement {}", id) : name;
}

QString paletteTemplateName(std::uint32_t id) {
    const QString name = nameInRun(
        id, 0,
        "Undef AquaBlue Blue BluePurple Brown DarkBlue DeepBrown DeepGreen Green Grey LightBlue Maroon Navy Purple "
        "Red RedPurple Rose Yellow YellowBrown Copper Silver Gold Aqua DarkAquaMetal DarkBlueMetal DarkCopperMetal "
        "DarkGoldMetal DarkGreenMetal DarkPurpleMetal DarkRedMetal DarkSilverMetal LightAquaMetal LightBlueMetal "
        "LightCopperMetal LightGoldMetal LightGreenMetal LightPurpleMetal LightRedMetal LightSilverMetal Black "
        "Bronze SandyYellow DarkBrown LightBrown TanRed PaleGreen Tan PastyYellow SnowyWhite RuddyYellow "
        "RuddierYellow MidGrey DarkGrey BlueDullSilver YellowPaleSilver BrownBlueDark BrownBlueMed GreenSilver "
        "BrownGreen YellowGreen PalePurple White RedBrown GreenBrown OrangeBrown PaleGreenBrown PaleOrange "
        "GreenSlime BlueSlime YellowSlime PurpleSlime DullRed GreyWhite MediumGrey DullGreen OliveGreen Orange "
        "BlueGreen Olive Lead Iron LiteGreen PinkPurple Amber DyeDarkGreen DyeDarkRed DyeDarkYellow DyeBotched "
        "DyeWinterBlue DyeWinterGreen DyeWinterSilver DyeSpringBlue DyeSpringPurple DyeSpringBlack ");
    return name.isEmpty() ? qformat("Template {}", id) : name;
}

} // namespace ps::panels::models
