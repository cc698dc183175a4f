#include "tussock/io/files.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "embedded.hpp"
#include "text.hpp"

namespace tussock::io {
namespace {

constexpr std::string_view kBuiltin = "builtin:/";
constexpr uintmax_t kLargestFile = uintmax_t(2) << 30;
constexpr uintmax_t kLargestText = uintmax_t(64) << 20;

std::optional<std::string> to_utf8(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
    std::string text(2 * bytes.size(), '\0');
    char *from = bytes.data(), *to = text.data();
    size_t unread = bytes.size(), room = text.size();
    const bool converted = iconv(converter, &from, &unread, &to, &room) != size_t(-1);
    iconv_close(converter);
    text.resize(text.size() - room);
    return converted ? std::optional(std::move(text)) : std::nullopt;
}

std::string read_at_most(const Path& path, uintmax_t limit) {
    if (is_builtin(path)) {
        const std::string_view bytes =
            tussock_builtin_file(path.lexically_normal().generic_string().substr(kBuiltin.size()));
        if (bytes.empty()) refuse(path.string(), "there is no such built-in file");
        return std::string(bytes);
    }
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error) refuse(path.string(), "cannot be read: {}", error.message());
    if (size > limit) refuse(path.string(), "has {} MiB; the most is {} MiB", size >> 20, limit >> 20);
    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(bytes.data(), std::streamsize(size)))
        refuse(path.string(), "cannot be read: {}", std::strerror(errno));
    return bytes;
}

}  // namespace

Path builtin(const std::string& name) {
    return std::string(kBuiltin) + name;
}
bool is_builtin(const Path& path) {
    return path.generic_string().starts_with(kBuiltin);
}
std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}
std::string read_file(const Path& path) {
    return read_at_most(path, kLargestFile);
}

std::string read_text(const Path& path) {
    const std::string bytes = read_at_most(path, kLargestText);
    const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::optional<std::string> text = to_utf8(bytes, wide ? "UTF-16" : "UTF-8");
    if (!text && !wide) text = to_utf8(bytes, "GB18030");
    if (!text || text->find('\0') != std::string::npos)
        refuse(path.string(), "is not text that can be read; save it as UTF-8");
    return text->starts_with("\xEF\xBB\xBF") ? text->substr(3) : *text;
}

OutputFile::OutputFile(Path path) : target_(std::move(path)), draft_(target_) {
    // A device or a pipe is written in place, and a link keeps pointing where it did.
    std::error_code absent;
    if (std::filesystem::is_regular_file(target_, absent)) target_ = std::filesystem::canonical(target_);
    if (!std::filesystem::exists(target_, absent) || std::filesystem::is_regular_file(target_, absent)) {
        draft_ = target_.string() + ".part";
    }
    stream_.open(draft_, std::ios::binary);
    if (!stream_) refuse(target_.string(), "cannot be written: {}", std::strerror(errno));
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code gone;
    if (draft_ != target_) std::filesystem::remove(draft_, gone);
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_.write(bytes.data(), std::streamsize(bytes.size()))) {
        refuse(target_.string(), "cannot be written: {}", std::strerror(errno));
    }
}

void OutputFile::finish() {
    if (stream_.is_open()) stream_.close();
    if (!stream_) refuse(target_.string(), "cannot be written: {}", std::strerror(errno));
}

void OutputFile::commit() {
    finish();
    std::error_code error;
    if (draft_ == target_) return;
    if (std::filesystem::exists(target_, error))
        std::filesystem::permissions(draft_, std::filesystem::status(target_).permissions(), error);
    // Or a power cut could leave the new name on an empty file.
    if (const int file = open(draft_.c_str(), O_RDONLY); file >= 0) {
        fsync(file);
        close(file);
    }
    std::filesystem::rename(draft_, target_, error);
    if (error) refuse(target_.string(), "cannot be written: {}", error.message());
}

}  // namespace tussock::io
