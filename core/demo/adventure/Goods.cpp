#include "core/demo/adventure/Adventure.h"
#include "core/demo/country/Country.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/tables/Tables.h"
#include "core/server/traits/ItemTraits.h"
#include "core/server/traits/Quests.h"
#include "core/server/traits/SoundTraits.h"
#include "core/server/traits/SpellEffects.h"

namespace ps::demo {
namespace {

namespace type = net::item_type;
using server::ObjectDefinition;

constexpr std::uint16_t arrowAmmunition = 1;
constexpr std::uint32_t magicalGlow = 0x1;
constexpr std::uint32_t fieryGlow = 0x20;

/// Clients join stacks of one class. One that has none is numbered after its icon, which no other stack shares.
ObjectDefinition stacking(ObjectDefinition item, std::uint16_t most) {
    if (item.game.classId == 0) {
        item.game.classId = item.game.icon.value & 0xFFFF;
    }
    item.game.stackSize = 1;
    item.game.maxStackSize = most;
    return item;
}

/// It is used on something of those types, carried or not.
ObjectDefinition toolFor(ObjectDefinition item, std::uint32_t targets) {
    using namespace net::usable_flag;
    item.game.usable = contained | (self | contained | remote) << targetShift;
    item.game.targetType = targets;
    return item;
}

ObjectDefinition heldIn(ObjectDefinition item, std::uint32_t slot, std::uint32_t location) {
    item.game.validSlots = slot;
    item.game.flags |= net::object_flag::inscribable;
    item.holdingLocation = location;
    item.heldPlacement = figure::heldPlacement;
    return item;
}

ObjectDefinition packOf(Guise guise, std::vector<server::ItemCount> contents) {
    ObjectDefinition pack = portableObject(std::move(guise), type::container, 20, 15);
    pack.game.flags = net::object_flag::openable;
    pack.game.itemCapacity = 24;
    pack.traits.add(server::Contents{std::move(contents)});
    return pack;
}

ObjectDefinition bookOf(Guise guise, server::Book text) {
    ObjectDefinition book = portableObject(std::move(guise), type::writable, 10, 40);
    book.game.flags = net::object_flag::book | net::object_flag::inscribable;
    book.game.usable = net::usable_flag::contained | net::usable_flag::viewed | net::usable_flag::remote;
    book.traits.add(std::move(text));
    return book;
}

ObjectDefinition foodOf(Guise guise, std::uint32_t value, int health, server::Nourishment more, std::string message) {
    ObjectDefinition food = stacking(portableObject(std::move(guise), type::food, value, 15), 25);
    if (food.physics.setup == figure::potion) {
        food.traits.add(server::Drink{});
    }
    food.game.flags = net::object_flag::food;
    food.game.usable = net::usable_flag::contained;
    food.healing = health;
    food.useMessage = std::move(message);
    food.traits.add(more);
    return food;
}

ObjectDefinition scrollOf(const std::string& name, std::uint32_t taught) {
    ObjectDefinition scroll = portableObject(
        {"Scroll of " + name, figure::scroll, Icon::Scroll, "Use it to learn the spell."}, type::writable, 16, 10);
    scroll.game.usable = net::usable_flag::contained;
    scroll.game.spell = static_cast<std::uint16_t>(taught);
    scroll.traits.add(server::Scroll{});
    return scroll;
}

/// It cannot be lost, and says what comes next as it is found.
ObjectDefinition questItem(Guise guise, std::uint32_t itemType, const std::string& hint) {
    ObjectDefinition item = portableObject(std::move(guise), itemType, 0, 20);
    item.traits.add(server::Attuned{});
    if (!hint.empty()) {
        item.traits.add(server::Reactions{{{.cue = server::Cue::Acquired, .deeds = {server::deed::Narrate{hint}}}}});
    }
    return item;
}

ObjectDefinition keyFor(const char* lock, Guise guise, const std::string& hint) {
    ObjectDefinition key = toolFor(questItem(std::move(guise), type::key, hint), type::container | type::misc);
    key.game.structure = key.game.maxStructure = 1;
    key.traits.add(server::Key{lock});
    return key;
}

void defineWeapons(server::Population& population, Goods& goods) {
    ObjectDefinition bow = heldIn(portableObject({"Yew bow", figure::bow, Icon::Bow, "Wield it together with arrows."},
                                                 type::missileWeapon, 48, 300),
                                  net::equip_slot::missileWeapon, figure::leftHand);
    bow.game.combatUse = net::CombatUse::Missile;
    bow.game.ammoType = arrowAmmunition;
    bow.traits.add(server::Weapon{.damageType = net::damage_type::piercing, .damageModifier = 1.5F});
    goods.bow = population.define(std::move(bow));

    ObjectDefinition arrow = stacking(
        portableObject({"Arrow", figure::arrow, Icon::Arrows, "Fletched with goose feathers. Do not tell the Admiral."},
                       type::missileWeapon, 1, 3),
        250);
    arrow.game.validSlots = net::equip_slot::ammunition;
    arrow.game.combatUse = net::CombatUse::Ammunition;
    arrow.game.ammoType = arrowAmmunition;
    arrow.damage = 10;
    arrow.traits.add(server::Weapon{.damageType = net::damage_type::piercing, .variance = 0.3F});
    goods.arrow = population.define(std::move(arrow));

    ObjectDefinition wand = heldIn(
        portableObject({"Driftwood wand", figure::wand, Icon::Wand, "Wield it to cast spells. It smells of soup."},
                       type::caster, 40, 50),
        net::equip_slot::held, figure::rightHand);
    wand.game.iconEffects = magicalGlow;
    goods.wand = population.define(std::move(wand));

    ObjectDefinition cutlass = heldIn(
        portableObject({"Bosun's cutlass", figure::cutlass, Icon::Cutlass, "A century under water has only rinsed it."},
                       type::meleeWeapon, 160, 400),
        net::equip_slot::meleeWeapon, figure::rightHand);
    cutlass.game.combatUse = net::CombatUse::Melee;
    cutlass.damage = 22;
    cutlass.traits.add(server::Weapon{.variance = 0.4F});
    cutlass.traits.add(server::Inscription{"If found, return to the bottom of the sea.", "Bosun Rattlebones"});
    goods.cutlass = population.define(std::move(cutlass));
}

void defineApparel(server::Population& population, Goods& goods) {
    constexpr std::uint32_t chestArmour = 0x200;
    constexpr std::uint32_t eitherFinger = 0xC0000;
    const auto armour = [&](Guise guise, std::uint32_t slot, std::uint32_t covers, int level) {
        ObjectDefinition piece = portableObject(std::move(guise), type::armour, static_cast<std::uint32_t>(level), 150);
        piece.game.validSlots = slot;
        piece.game.clothingPriority = covers;
        piece.traits.add(server::Armour{level});
        return population.define(std::move(piece));
    };
    goods.cap = armour({"Felt cap", figure::sack, Icon::Cap, "It turns rain, and the lighter sort of blow."},
                       net::equip_slot::head, 0x4000, 16);
    goods.jerkin = armour({"Quilted jerkin", figure::sack, Icon::Jerkin, "Like wearing a brave little mattress."},
                          chestArmour, 0x400, 40);

    ObjectDefinition buckler =
        heldIn(portableObject({"Green buckler", figure::buckler, Icon::Buckler, "It has also been a frying pan."},
                              type::armour, 30, 250),
               net::equip_slot::shield, figure::shieldArm);
    buckler.game.combatUse = net::CombatUse::Shield;
    buckler.traits.add(server::Armour{40});
    goods.buckler = population.define(std::move(buckler));

    ObjectDefinition ring = portableObject(
        {"Coral ring", figure::gem, Icon::Ring, "It is warm, and so is whoever wears it."}, type::jewellery, 120, 10);
    ring.game.validSlots = eitherFinger;
    ring.game.iconEffects = magicalGlow;
    ring.traits.add(server::ItemSpells{{spell::warmHeart}});
    goods.ring = population.define(std::move(ring));
}

void defineSupplies(server::Population& population, Goods& goods) {
    const auto define = [&](ObjectDefinition item) { return population.define(std::move(item)); };
    goods.coins = define(stacking(
        portableObject({"Pyreal", figure::coins, Icon::Coins, "It has a goose on one side."}, type::money, 1, 0),
        25000));
    goods.bun =
        define(foodOf({"Honey bun", figure::bun, Icon::Bun, "Still warm. Granny Thistle would do anything for one."}, 4,
                      10, {.stamina = 40}, "You eat it, and lick your fingers."));
    goods.cordial = define(foodOf({"Red cordial", figure::potion, Icon::Draught, "Restores 60 health."}, 12, 60, {},
                                  "It tastes of cherries, and your wounds close."));
    goods.tonic = define(foodOf({"Blue tonic", figure::potion, Icon::ManaTonic, "Restores 60 mana."}, 12, 0,
                                {.mana = 60}, "It fizzes behind your eyes."));

    ObjectDefinition bandages = toolFor(portableObject({"Bandage roll", figure::scroll, Icon::Bandages,
                                                        "Use it on yourself, if you are trained in Healing."},
                                                       type::misc, 12, 30),
                                        type::creature);
    bandages.game.flags = net::object_flag::healer;
    bandages.game.structure = bandages.game.maxStructure = 10;
    bandages.traits.add(server::HealingKit{20, 35});
    goods.bandages = define(std::move(bandages));

    ObjectDefinition lockpick = toolFor(portableObject({"Bent hatpin", figure::key, Icon::Lockpick,
                                                        "Use it on a simple lock, if you are trained in Lockpick."},
                                                       type::misc, 8, 5),
                                        type::container | type::misc);
    lockpick.game.flags = net::object_flag::lockpick;
    lockpick.game.structure = lockpick.game.maxStructure = 5;
    goods.lockpick = define(std::move(lockpick));

    const auto trophy = [&](Guise guise, std::uint32_t itemType, std::uint32_t value) {
        return define(stacking(portableObject(std::move(guise), itemType, value, 20), 25));
    };
    goods.claw =
        trophy({"Crab claw", figure::sack, Icon::Claw, "Pedlar Tamsin buys these. Nobody knows why."}, type::misc, 12);
    goods.wing = trophy({"Moth wing", figure::sack, Icon::Wing, "It winks when you are not looking."}, type::misc, 16);
    goods.toadstool =
        trophy({"Spotted toadstool", figure::sack, Icon::Toadstool, "Sell it. Do not eat it."}, type::misc, 14);
    goods.pearl = trophy({"Pearl", figure::gem, Icon::Pearl, "Worth a good many buns."}, type::gem, 60);
}

void defineMagic(server::Population& population, Goods& goods) {
    std::vector<server::ItemCount> pouchful;
    for (const Reagent& reagent : demoReagents()) {
        ObjectDefinition item = portableObject(
            {std::string(reagent.name), figure::sack, reagent.icon, "Spells need it, and now and then burn one."},
            type::spellComponent, 1, 1);
        item.game.classId = reagent.classId();
        goods.reagents.push_back(population.define(stacking(std::move(item), 100)));
        pouchful.push_back({goods.reagents.back(), 20});
    }
    goods.pouch = population.define(
        packOf({"Herb pouch", figure::sack, Icon::Pouch, "A side pack for the makings of spells."}, pouchful));
    goods.dartScroll = population.define(scrollOf("Ember Dart", spell::emberDart));
    goods.frostScroll = population.define(scrollOf("Frost Needle", spell::frostNeedle));
    goods.hareScroll = population.define(scrollOf("Hare Foot", spell::hareFoot));
    goods.oxScroll = population.define(scrollOf("Ox Strength", spell::oxStrength));
    goods.wakeScroll = population.define(scrollOf("Wide Awake", spell::wakeUp));
    goods.homeScroll = population.define(scrollOf("Homeward", spell::homeward));

    using namespace server::effect;
    const auto bolt = [&](const char* name, DataId setup, Icon icon) {
        return population.define(stuckObject({name, setup, icon, ""}, type::misc, 0));
    };
    const auto attribute = [](net::AttributeId id, float value) {
        return Enchant{net::modifier::attribute, static_cast<std::uint32_t>(id), value};
    };
    population.traits.add(server::SpellEffects{{
        {spell::emberDart, Bolt{bolt("Ember Dart", figure::fireBolt, Icon::Flame), net::damage_type::fire, 12, 20}},
        {spell::frostNeedle,
         Bolt{bolt("Frost Needle", figure::frostBolt, Icon::Frost), net::damage_type::cold, 10, 16}},
        {spell::mend, Boost{net::VitalId::Health, 25, 40}},
        {spell::barkskin, Enchant{Enchant::armour, 0, 60}},
        {spell::oxStrength, attribute(net::AttributeId::Strength, 20)},
        {spell::hareFoot, Enchant{net::modifier::skill, skill::run, 60}},
        {spell::drowse, attribute(net::AttributeId::Quickness, -15)},
        {spell::wakeUp, Dispel{}},
        {spell::homeward, Send{onGround({101, 85}, 0)}},
        {spell::warmHeart, Enchant{net::modifier::vital, static_cast<std::uint32_t>(net::VitalId::MaxHealth), 20}},
    }});
}

void defineBooks(server::Population& population, Goods& goods) {
    goods.notebook = population.define(bookOf(
        {"Errand book", figure::book, Icon::Notebook, "The reeve's list of what to do, with room for your own notes."},
        {.author = "Reeve Bramble",
         .pages =
             {"IN THE SQUARE\n\n1. Pedlar Tamsin, east side: buy a bow, 40 arrows and a honey bun.\n\n2. Granny "
              "Thistle, red stall, north-west: give her the bun.\n\n3. Wren Fletcher, by the south road: trade her "
              "10 arrows for a buckler.",
              "OVER THE WATER\n\n4. Follow the road south to the jetty, and talk to Ferryman Osk.\n\n5. On Gannet "
              "Rock, climb north to Keeper Fulmar, and do as he says.\n\n6. Come home and tell me. Do not pat the "
              "goose."},
         .maxPages = 6}));
    goods.diary = population.define(bookOf(
        {"Sleepless diary", figure::book, Icon::Diary, "The writing slides downhill at the end of every line."},
        {.author = "The Snuffer",
         .pages = {"Night 14,610.\n\nThe beacon shone in at my window again. Counted sheep. Ran out. Counted crabs.",
                   "Night 14,611.\n\nI have TAKEN the ember! Darkness at last! Have put it under my pillow, where it "
                   "glows. Oh.\n\nNote: must keep my nightgown away from fire."}}));
}

void defineQuestItems(server::Population& population, Goods& goods) {
    goods.boneKey = population.define(keyFor(
        chestLock, {"Bone key", figure::key, Icon::SmallKey, "Use it on the sea chest, in the Gloam's west room."},
        "A key! Use it on the sea chest in the study, at the west end of the cistern."));
    goods.greatKey = population.define(keyFor(
        bedroomLock, {"Brass key", figure::key, Icon::GreatKey, "Use it on the door north of the Gloam's cistern."},
        "Its label says BEDROOM. Use it on the door in the cistern's north wall."));
    goods.lamp = population.define(
        questItem({"Storm lamp", figure::lamp, Icon::Lamp, "Use the beacon's ember on it."}, type::misc, ""));

    ObjectDefinition ember =
        toolFor(questItem({"Beacon ember", figure::gem, Icon::Ember, "Use it on the storm lamp."}, type::gem,
                          "The ember is too hot to hold for long. Use it on your storm lamp."),
                type::misc);
    ember.game.iconEffects = fieryGlow;
    goods.ember = population.define(std::move(ember));

    ObjectDefinition lit = questItem(
        {"Blazing lamp", figure::lamp, Icon::LitLamp, "Give it to Keeper Fulmar, on top of Gannet Rock."}, type::misc,
        "Now give the lamp to Keeper Fulmar. Recall to the sea shrine, or take the way out behind the altar.");
    lit.game.iconEffects = fieryGlow;
    goods.litLamp = population.define(std::move(lit));

    population.traits.add(
        server::Recipes{{{.tool = goods.ember,
                          .target = goods.lamp,
                          .result = {goods.litLamp},
                          .message = "The ember turns round twice, like a cat, and settles in the lamp.",
                          .alwaysAsks = true}}});
}

} // namespace

Goods defineGoods(server::Population& population) {
    Goods goods;
    for (const auto define :
         {defineWeapons, defineApparel, defineSupplies, defineMagic, defineBooks, defineQuestItems}) {
        define(population, goods);
    }
    goods.satchel = population.define(
        packOf({"Satchel", figure::sack, Icon::Satchel, "A side pack. Drag things on to it."}, {{goods.cordial, 2}}));
    population.traits.add(server::Currency{goods.coins});
    return goods;
}

} // namespace ps::demo
