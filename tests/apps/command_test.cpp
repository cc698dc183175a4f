#include <nlohmann/json.hpp>
#include <tussock/io/images.hpp>

#include "support/process.hpp"

namespace tussock::test {
namespace {

class Command : public testing::Test {
protected:
    int run(std::vector<std::string> words) {
        words.insert(words.begin(), TUSSOCK_PROGRAM);
        const int status = Process(scratch_, "run", words).status(true).value_or(-1);
        out_ = scratch_.read("run.out");
        err_ = scratch_.read("run.err");
        return status;
    }

    Scratch scratch_;
    std::string out_, err_;
};

TEST_F(Command, HelpAndVersion) {
    ASSERT_EQ(run({"--help"}), 0);
    for (const char* name : {"view", "render", "info", "export", "trace"}) EXPECT_THAT(out_, HasSubstr(name));
    ASSERT_EQ(run({"--version"}), 0);
    EXPECT_EQ(out_, std::string("tussock ") + tussock_version() + "\n");
}

TEST_F(Command, InfoGivesJsonInWhichANameStaysText) {
    scratch_.write("a.toml",
                   "[[field]]\nname = 'a \"b\" \\ c'\nplane = [4, 2]\nscale = 2\nposition = [1, 2, 3]\ndensity = 10\n");
    ASSERT_EQ(run({"info", "a.toml", "--json"}), 0) << err_;
    EXPECT_EQ(nlohmann::json::parse(out_),
              nlohmann::json::parse(R"({"fields": [{"name": "a \"b\" \\ c", "area": 32.0, "blades": 320,
        "bounds": {"min": [-3.0, 2.0, 1.0], "max": [5.0, 2.0, 5.0]}}]})"));
}

TEST_F(Command, TraceAndExportGiveTheBends) {
    scratch_.write("a.toml", "[[field]]\npoints = [[9, 0, 0], [0, 0, 0]]\n[[push]]\nforce = [0, 0, 4]\nradius = 1\n");
    const std::string bend = std::to_string(std::exp2(-1.25) * std::sin(3)).substr(0, 6);
    ASSERT_EQ(run({"trace", "a.toml", "--rate", "2", "--until", "0.5"}), 0) << err_;
    EXPECT_THAT(out_, testing::StartsWith("time,plant,bend_x,bend_y,bend_z\n0.500000,0,0,0,0\n0.500000,1,0,0," + bend));
    ASSERT_EQ(run({"export", "a.toml", "-o", "a.csv", "--time", "0.5"}), 0) << err_;
    EXPECT_THAT(scratch_.read("a.csv"),
                AllOf(testing::StartsWith("x,y,z,up_x,up_y,up_z,height,bend_x,bend_y,bend_z\n"),
                      HasSubstr(",0,0," + bend), HasSubstr("\n9.000000,0.000000,0.000000,0,1,0,")));
}

TEST_F(Command, RenderWritesASequenceWhoseFramesAreTheStills) {
    scratch_.write("a.toml", "[[field]]\nplane = [3, 3]\n");
    ASSERT_EQ(run({"render", "a.toml", "-o", "f.png", "--size", "64x48", "--quality", "low", "--frames", "3", "--fps",
                   "4", "--time", "1"}),
              0)
        << err_;
    ASSERT_EQ(run({"render", "a.toml", "-o", "still.png", "--size", "64x48", "--quality", "low", "--time", "1.5"}), 0)
        << err_;
    EXPECT_EQ(scratch_.read("f_0002.png"), scratch_.read("still.png"));
    EXPECT_NE(scratch_.read("f_0001.png"), scratch_.read("still.png"));
}

TEST_F(Command, WithNoDisplayViewDrawsTheDemoAndSaysWhere) {
    ASSERT_EQ(run({"view", "--size", "96x54", "--quality", "minimal", "--desktop-gl"}), 0) << err_;
    EXPECT_THAT(err_, AllOf(HasSubstr("no display"), HasSubstr("/tussock.png")));
    EXPECT_EQ(io::read_image(scratch_ / "tussock.png").width, 96);
}

TEST_F(Command, BadInputExitsWithTwoAndOneLine) {
    scratch_.write("a.toml", "[[field]]\nplane = [1, 1]\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"info", "absent.glb"}, "absent.glb: cannot be read"},
        {{"view", "level.blend"}, "level.blend: is not a scene"},
        {{"render", "a.toml"}, "--output is required"},
        {{"render", "-o", "a.png", "--size", "12"}, "--size"},
        {{"export", "a.toml", "-o", "a.csv", "--time", "nan"}, "--time"},
        {{"export", "a.toml", "-o", "no/a.csv"}, "no/a.csv: cannot be written"},
        {{"trace", "a.toml", "--rate", "0", "--until", "1"}, "--rate"},
        {{"grow"}, "grow"}};
    for (const auto& [words, cause] : cases) {
        EXPECT_EQ(run(words), 2) << cause;
        EXPECT_THAT(err_, HasSubstr(cause));
        EXPECT_EQ(std::count(err_.begin(), err_.end(), '\n'), 1) << err_;
    }
}

TEST_F(Command, CheckGoesThroughEveryFileAndSuggestsKeys) {
    scratch_.write("good.toml", "[[field]]\nplane = [1, 1]\n");
    scratch_.write("bad.toml", "[[field]]\nplane = [1, 1]\ndensty = 3\n");
    EXPECT_EQ(run({"check", "good.toml", in_project("scenes/skills.csv").string()}), 0);
    EXPECT_THAT(out_, AllOf(HasSubstr("good.toml: ok, 1 field"), HasSubstr("ok, 5 forces")));
    EXPECT_EQ(run({"check", "bad.toml", "gone.obj", "good.toml"}), 2);
    EXPECT_THAT(err_, AllOf(HasSubstr("bad.toml:3: unknown key \"densty\" in field; did you mean density?"),
                            HasSubstr("gone.obj")));
    EXPECT_THAT(out_, HasSubstr("good.toml: ok"));
}

TEST_F(Command, ExportGivesCutHeightsAndGoesOnFromASave) {
    scratch_.write("a.toml",
                   "[[field]]\npoints = [[0, 0, 0]]\nblade = { height = 0.5, height_random = 0, regrow = 8 }\n"
                   "[forces]\ntable = 'builtin:/skills.csv'\n[[cast]]\ntime = 1\nforce = 1005\n");
    const auto height = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"export", "a.toml", "-o", "a.csv"});
        EXPECT_EQ(run(words), 0) << err_;
        const std::string row = scratch_.read("a.csv");
        return std::stod(row.substr(row.find(",0,1,0,") + 7));
    };
    EXPECT_EQ(height({"--time", "0.9"}), 0.5);
    EXPECT_NEAR(height({"--time", "1"}), 0.12, 1e-4);
    ASSERT_EQ(run({"save", "a.toml", "--time", "2", "-o", "a.save"}), 0);
    EXPECT_NEAR(height({"--load", "a.save", "--time", "5"}), 0.31, 1e-4);
}

TEST_F(Command, TheParameterReferenceIsCurrent) {
    ASSERT_EQ(run({"parameters"}), 0);
    EXPECT_EQ(out_, io::read_file(in_project("docs/parameters.md")))
        << "run: build/bin/tussock parameters > docs/parameters.md";
}

}  // namespace
}  // namespace tussock::test
