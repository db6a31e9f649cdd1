#include "tests/support/SampleRecords.h"

#include "core/dat/records/StringHash.h"
#include "core/dat/sound/Sound.h"

namespace ps::test {
namespace {

const Frame sampleFrame{{1, 2, 3}, Quat(0, 0, 0, 1)};

std::vector<dat::Vertex> sampleVertices() {
    return {{0, {0, 0, 0}, {0, 0, 1}, {Vec2(0, 0)}},
            {1, {1, 0, 0}, {}, {}},
            {7, {0, 1, 0}, {}, {Vec2(0), Vec2(1), Vec2(2)}}};
}

std::vector<dat::Polygon> samplePolygons() {
    return {{.id = 0, .vertices = {0, 1, 7}},
            {.id = 1,
             .sides = dat::Sides::BothDistinct,
             .vertices = {0, 1, 7},
             .frontUvs = {0, 0, 1},
             .backUvs = {0, 0, 2}},
            {.id = 5, .sides = dat::Sides::BothAlike, .vertices = {0, 1, 7, 0, 1, 7, 0, 1, 7}}};
}

dat::BspTree sampleTree(dat::BspNode::Kind root) {
    using enum dat::BspNode::Kind;
    return {.nodes = {{.kind = root, .positive = 1, .negative = 3, .polygonCount = 1, .portalCount = 1},
                      {.kind = Split, .negative = 2},
                      {.solid = true, .firstPolygon = 1, .polygonCount = 2},
                      {.kind = Split}},
            .polygons = {0, 1, 5},
            .portals = {{5, 0}}};
}

std::vector<dat::Hook> sampleHooks() {
    using enum dat::HookKind;
    return {{ReplacePart, dat::HookDirection::Forward, dat::ReplacePartHook{2, DataId(0x01009000)}},
            {CreateParticle, dat::HookDirection::Both, dat::CreateParticleHook{DataId(0x32000001), 1, sampleFrame, 4}},
            {DefaultScript}};
}

void addSampleModels(dat::AllRecords& all) {
    const dat::BspTree tree = sampleTree(dat::BspNode::Kind::Split);
    const dat::Pose pose{{sampleFrame, Frame()}, sampleHooks()};
    const DataId model(0x01000001);
    get<dat::GfxObj>(all) = {.id = model,
                             .surfaces = {DataId(0x08000001)},
                             .vertices = sampleVertices(),
                             .physicsPolygons = samplePolygons(),
                             .physicsBsp = tree,
                             .polygons = samplePolygons(),
                             .drawingBsp = sampleTree(dat::BspNode::Kind::Portal),
                             .degrade = DataId(0x11000001)};
    get<dat::Environment>(all) = {
        DataId(0x0D000001),
        {{0, sampleVertices(), samplePolygons(), {5}, tree, samplePolygons(), tree, tree}, {.id = 1}}};
    get<dat::GfxObjDegradeInfo>(all) = {DataId(0x11000001), {{model, 1, 10, 20, 30}}};
    get<dat::Setup>(all) = {.id = DataId(0x02000001),
                            .parts = {model, model},
                            .parents = {-1, 0},
                            .scales = {Vec3(1), Vec3(2)},
                            .holdingLocations = {{1, 1, sampleFrame}},
                            .connectionPoints = {{2, 0, sampleFrame}},
                            .placements = {{dat::Placement::resting, pose}},
                            .cylinders = {{Vec3(0), 1, 2}},
                            .spheres = {{Vec3(0), 1}},
                            .lights = {{.intensity = 100}}};
    get<dat::Animation>(all) = {.id = DataId(0x03000001), .rootMotion = {sampleFrame}, .frames = {pose}};
    const dat::Motion run{.id = 0x003D0007, .clips = {{DataId(0x03000001)}}, .velocity = {0, 4, 0}, .omega = {0, 0, 1}};
    get<dat::MotionTable>(all) = {DataId(0x09000001), 0x8000003D, {{0x8000003D, 0x41000003}}, {run}, {run},
                                  {{3, {run}}}};
}

void addSampleArt(dat::AllRecords& all) {
    const DataId palette(0x04000001);
    const DataId texture(0x05000001);
    get<dat::Palette>(all) = {palette, {0xFF102030, 0x80405060}};
    get<dat::PaletteSet>(all) = {DataId(0x0F000001), {palette}};
    get<dat::RenderSurface>(all) = {DataId(0x06000001), 0, 2, 1, dat::PixelFormat::P8, {1, 0}, palette};
    get<dat::SurfaceTexture>(all) = {.id = texture, .images = {DataId(0x06000002), DataId(0x06000001)}};
    get<dat::Surface>(all) = {.id = DataId(0x08000001), .flags = dat::Surface::ClipMap, .texture = texture};
    get<dat::ClothingTable>(all) = {.id = DataId(0x10000001),
                                    .fits = {{DataId(0x02000001), {{9, DataId(0x01000001), {{texture, texture}}}}}},
                                    .dyes = {{2, DataId(0x06000001), {{{{8, 16}}, DataId(0x0F000001)}}}}};
    get<dat::Wave>(all) = dat::encodeWave(DataId(0x0A000001), {.samples = {2, -2, 300}});
    get<dat::SoundTable>(all) = {DataId(0x20000001), 0, {{}}, {{55, {{DataId(0x0A000001)}}}}};
    get<dat::ParticleEmitterInfo>(all) = {.id = DataId(0x32000001), .lifespan = 2, .followsParent = true};
    get<dat::PhysicsScript>(all) = {DataId(0x33000001), {{0.5, sampleHooks()[1]}}};
    get<dat::PhysicsScriptTable>(all) = {DataId(0x34000001), {{88, {{1, DataId(0x33000001)}}}}};
}

void addSampleLand(dat::AllRecords& all) {
    const dat::StaticObject object{DataId(0x02000001), sampleFrame};
    get<dat::EnvCell>(all) = {.id = DataId(0x01000100),
                              .surfaces = {DataId(0x08000001)},
                              .environment = DataId(0x0D000001),
                              .frame = sampleFrame,
                              .portals = {{7, 5}},
                              .visibleCells = {0x101},
                              .statics = {object},
                              .restriction = ObjectId(0x70000001)};
    get<dat::LandBlock>(all) = {
        .id = DataId(0x0100FFFF), .hasInfo = true, .terrain = {dat::TerrainPoint::of(17, 1, 3)}};
    get<dat::LandBlockInfo>(all) = {.id = DataId(0x0100FFFE),
                                    .cellCount = 1,
                                    .objects = {object},
                                    .buildings = {{DataId(0x01000001), sampleFrame, 2, {{1, 0x100, 0, {0x100}}}}},
                                    .restrictions = {{CellId(0x01000001), ObjectId(0x70000001)}}};
    get<dat::Scene>(all) = {DataId(0x12000001), {{.model = object.model}}};
    get<dat::Region>(all) = {
        .name = "Sample",
        .calendar = {.yearSuffix = "P.Y.",
                     .timesOfDay = {{0, true, "Night"}},
                     .weekdays = {"One"},
                     .seasons = {{0, "Thaw"}}},
        .sky = dat::Sky{.dayGroups = {{1,
                                       "Fair",
                                       {{.endTime = 1, .script = DataId(0x33000001), .properties = 4}},
                                       {{.replacements = {{.object = 0}}}}}}},
        .ambiences = {{DataId(0x20000001), {{.sound = 70}}}},
        .sceneTypes = {{0, {DataId(0x12000001)}}},
        .terrainTypes = {{"Grass", 0xFF00FF00, {0}}},
        .terrainArt = {.cornerMasks = {{8, DataId(0x05000001)}}, .textures = {{.id = 1}}},
        .misc = dat::RegionMisc()};
}

void addSampleTables(dat::AllRecords& all) {
    const dat::ObjDesc look{DataId(0x04000001), {{DataId(0x04000002), 8, 16}}, {}, {{16, DataId(0x01000001)}}};
    const dat::Gender gender{.id = 1,
                             .name = "Female",
                             .appearance = look,
                             .hairColours = {DataId(0x0F000001)},
                             .hairStyles = {{.bald = true, .alternateSetup = DataId(0x02000001), .appearance = look}},
                             .eyes = {{.appearance = look}},
                             .noses = {{.appearance = look}},
                             .shirts = {{"Tunic"}},
                             .clothingDyes = {2}};
    get<dat::CharGen>(all) = {.startingAreas = {{"Harbour", {{CellId(0x01000100), sampleFrame}}}},
                              .heritages = {{.id = 1,
                                             .name = "Islander",
                                             .primaryAreas = {0},
                                             .skillPrices = {{24, 0, 4}},
                                             .professions = {{.name = "Scout", .trainedSkills = {24}}},
                                             .genders = {gender}}}};
    get<dat::SkillTable>(all) = {.skills = {{.id = 24, .description = "Go faster.", .name = "Run"}}};
    get<dat::Iteration>(all) = {.count = 6, .runs = {-5, 1, 9}};
}

void addSamplePlayTables(dat::AllRecords& all) {
    using enum dat::ComponentKind;
    get<dat::SpellTable>(all) = {
        .spells = {{.id = 2,
                    .name = "Strength Self I",
                    .description = "Adds 10 – briefly.",
                    .kind = dat::SpellKind::Enchantment,
                    .duration = 1800,
                    .formula = {1, 7, 33, 44, 60}},
                   {.id = 157, .name = "Summon Portal", .kind = dat::SpellKind::PortalSummon, .portalLifetime = 60}},
        .sets = {{4, {{4, {157}}, {2, {2}}}}}};
    get<dat::SpellComponentTable>(all) = {.components = {{.id = 1, .name = "Lead Scarab", .kind = Scarab},
                                                         {.id = 7, .kind = Herb, .word = "Malar"},
                                                         {.id = 33, .kind = Powder, .word = "Caza"},
                                                         {.id = 44, .kind = Potion, .word = "El"}}};
    get<dat::XpTable>(all) = {
        .attributes = {0, 110, 277}, .levels = {0, 0, 1000, 191'226'310'247}, .skillCredits = {0, 0, 1, 1}};
    get<dat::ContractTable>(all) = {
        .contracts = {{.id = 3, .name = "Errand", .endPlace = {CellId(0x01000100), sampleFrame}}}};
    get<dat::CombatTable>(all) = {
        DataId(0x30000000),
        {{0x8000003E, 2, 4, 0, 0x1000005C}, {0x8000003E, 1, 4, 0, 0x1000005B}, {0x8000003E, 2, 4, 0, 0x1000005F}}};
    get<dat::ChatPoseTable>(all) = {.poses = {{"bow", "BowDeep"}},
                                    .emotes = {{"BowDeep", "bow deeply.", "bows deeply."}}};
    get<dat::QualityFilter>(all) = {.id = DataId(0x0E010001), .ints = {28, 44}, .floats = {5}, .skills = {6}};
    get<dat::ObjectHierarchy>(all).root.children = {{"Doors", 0, {{"Gate", 278}}}};
    get<dat::BadData>(all).weenies = {{9}};
    get<dat::TabooTable>(all).audiences = {{.id = 1, .lists = {{1, {"*drat*"}}}}};
    get<dat::NameFilterTable>(all).languages = {{.id = 1, .otherCharacters = "'-", .compoundLetters = {"th"}}};
    get<dat::EnumMapper>(all) = {.id = DataId(0x22000001), .names = {{{1, "One"}}}};
    get<dat::DidMapper>(all) = {.id = dat::DidMapper::usualMasterId,
                                .records = {{{0x10000004, DataId(0x25000008)}}},
                                .serverNames = {{{1, "One"}}}};
    get<dat::DualDidMapper>(all) = {dat::DualDidMapper::componentsId, {{{1, 691}}}, {{{1, "LeadScarab"}}}};
}

void addSampleInterface(dat::AllRecords& all) {
    get<dat::StringTable>(all) = {
        .id = DataId(0x23000001),
        .strings = {{dat::stringHash("ID_Hello"), {}, {"Grüß 𝄞 ", "!"}, {5}, std::vector<std::string>{"NAME"}}, {}}};
    get<dat::LanguageString>(all) = {DataId(0x31000001), "Choose a heritage."};
    get<dat::LanguageInfo>(all) = {.numerals = "0123456789", .decimalSeparator = ".", .maleLetters = "mn"};
    get<dat::Font>(all) = {.id = DataId(0x40000000), .glyphs = {{.id = 'j', .width = 3, .spaceBefore = -1}}};
    get<dat::MasterInputMap>(all) = {DataId(0x14000000), "Keys", {1}, {{1, {2}}}, {{3, 4}}, {{5, {{{6, 7}, 8, 9}}}}};
    get<dat::ActionMap>(all) = {.id = DataId(0x26000000),
                                .buckets = 191,
                                .maps = {{.id = 1, .actions = {{.id = 2, .unusedList = {3}}}}},
                                .conflicts = {{1, 1, {4}}}};
    get<dat::RenderTexture>(all) = {.id = DataId(0x15000000), .images = {DataId(0x06000001)}};
    get<dat::RenderMaterial>(all) = {DataId(0x16000000), {1, 2}};
    get<dat::MaterialModifier>(all) = {DataId(0x17000000), {{1, 2000}, {2, 4000}}};
    get<dat::MaterialInstance>(all) = {DataId(0x18000000), DataId(0x16000000), 2, {DataId(0x17000000)}, true};
}

void addSampleProperties(dat::AllRecords& all) {
    using Kind = dat::PropertyKind;
    const dat::MasterProperty master{
        .names = {{{1, "Options"}, {2, "Volume"}}},
        .properties = {{.id = 1, .kind = Kind::Array, .members = {{{2, 2}}}},
                       {.id = 2, .kind = Kind::Float, .usual = 1.0F, .least = 0.0F, .most = 2.0F},
                       {.id = 3, .kind = Kind::Struct},
                       {.id = 4, .kind = Kind::StringInfo}}};
    const dat::StringInfo label{
        .string = 7,
        .table = DataId(0x23000001),
        .editorNotes = std::array<std::string, 3>{"a"},
        .variables = {{.variable = 5, .source = dat::StringInfo::literalSource, .literal = "Ada"}}};
    get<dat::MasterProperty>(all) = master;
    get<dat::DbProperties>(all) = {
        .id = DataId(0x78000000),
        .properties = {{{1, Kind::Array, dat::PropertyList{{{2, Kind::Float, 0.5F}}}},
                        {3, Kind::Struct, dat::PropertyList{{{4, Kind::StringInfo, label}}}}}},
        .master = std::make_shared<const dat::MasterProperty>(master)};
}

} // namespace

dat::AllRecords sampleRecords() {
    dat::AllRecords all;
    addSampleModels(all);
    addSampleArt(all);
    addSampleLand(all);
    addSampleTables(all);
    addSamplePlayTables(all);
    addSampleInterface(all);
    addSampleProperties(all);
    return all;
}

} // namespace ps::test
