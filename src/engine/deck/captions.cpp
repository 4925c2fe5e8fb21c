#include "captions.h"

#include "likeness.h"

#include <algorithm>
#include <vector>

namespace cardmatch {
namespace {

/// Words of the names that cameras, recorders, messengers and editors give.
constexpr std::string_view deviceWords =
    " img image imgp mvimg dsc dscf dscn dji gopr pxl photo pic pict picture foto bild imagen vid "
    "video aud audio ptt rec recording voice scan whatsapp signal telegram fb received snapchat "
    "win wp pano burst untitled ";

/// What they add to those.
constexpr std::string_view deviceAdditions =
    " a am at pm um las à e o n wa mp hdr pro night portrait cover edited copy ";

/// How a screenshot's name begins. After its date it may have anything, such as an app's name.
constexpr std::string_view screenshotWords =
    " screenshot screen bildschirmfoto captura capture schermata 屏幕截图 截屏 截图 微信图片 ";

bool isAsciiDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isListed(const std::string& word, std::string_view list) {
    return word.find(' ') == std::string::npos && list.find(' ' + word + ' ') != std::string::npos;
}

bool hasListedSuffix(std::string_view fileName, std::string_view suffixes) {
    const std::size_t dot = fileName.rfind('.');
    return dot != std::string::npos &&
           isListed(asciiLower(std::string(fileName.substr(dot + 1))), suffixes);
}

std::vector<std::string> piecesBetween(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) {
            pieces.emplace_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return pieces;
}

/// The cameras' standard, DCF: four capitals, digits or underscores, then a number of four digits.
/// One that could be a year is more likely a person's, as in "USA_2019".
bool isDcfName(std::string_view stem) {
    return stem.size() == 8 && std::ranges::all_of(stem.substr(4), isAsciiDigit) &&
           stem.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string::npos &&
           !std::ranges::all_of(stem, isAsciiDigit) && stem.substr(4, 2) != "19" &&
           stem.substr(4, 2) != "20";
}

/// A hash or a UUID, such as Anki and iPhones give.
bool isRandomName(const std::string& stem) {
    return std::ranges::any_of(piecesBetween(stem, " _"), [](const std::string& piece) {
        const std::string_view code =
            std::string_view(piece).substr(piece.starts_with("paste-") ? 6 : 0);
        return code.size() >= 32 &&
               code.find_first_not_of("0123456789abcdef-") == std::string::npos;
    });
}

bool isDeviceName(std::string_view stem) {
    const std::string lowered = asciiLower(std::string(stem));
    const auto digits = std::ranges::count_if(stem, isAsciiDigit);
    const auto words = piecesBetween(lowered, "0123456789 _-.,:~()");
    constexpr int digitsOfDate = 8;
    constexpr int digitsOfDateAndTime = 12;
    if (isDcfName(stem) || isRandomName(lowered)) {
        return true;
    }
    if (words.empty()) {
        return digits >= digitsOfDateAndTime;
    }
    if (isListed(words.front(), screenshotWords)) {
        return digits >= digitsOfDate || (digits > 0 && words.size() == 1);
    }
    // A person writes "photo 2", and a program "image2" or "photo 0002".
    const bool isCounted =
        digits > 2 || (digits > 0 && stem.find_first_of(" _-") == std::string::npos);
    return isCounted && (isListed(words.front(), deviceWords) || digits >= digitsOfDateAndTime) &&
           std::ranges::all_of(words, [](const std::string& word) {
               return isListed(word, deviceWords) || isListed(word, deviceAdditions);
           });
}

} // namespace

bool isPictureFileName(std::string_view fileName) {
    return hasListedSuffix(fileName,
                           " jpg jpeg jpe jfif png webp gif bmp tif tiff svg heic heif hif ");
}

bool isSoundFileName(std::string_view fileName) {
    return hasListedSuffix(fileName, " wav mp3 ogg oga opus m4a ");
}

std::string captionOfFileName(std::string_view fileName) {
    const bool hasSuffix = isPictureFileName(fileName) || isSoundFileName(fileName);
    const std::string_view stem = hasSuffix ? fileName.substr(0, fileName.rfind('.')) : fileName;
    if (isDeviceName(stem)) {
        return {};
    }
    std::string spaced(stem);
    // Hyphens stand for spaces only where nothing else does, and never within a date.
    if (stem.find_first_of(" _") == std::string::npos) {
        for (std::size_t at = 1; at < stem.size(); ++at) {
            if (stem[at] == '-' && (!isAsciiDigit(stem[at - 1]) ||
                                    (at + 1 < stem.size() && !isAsciiDigit(stem[at + 1])))) {
                spaced[at] = ' ';
            }
        }
    }
    std::string caption;
    for (const std::string& word : piecesBetween(spaced, " _\t\r\n")) {
        caption += caption.empty() ? word : ' ' + word;
    }
    return caption.empty() ? std::string(fileName) : caption;
}

std::string titleOfFileName(std::string_view fileName) {
    std::string stem(fileName.substr(0, fileName.rfind('.')));
    std::ranges::replace(stem, '_', ' ');
    return withSingleSpaces(stem);
}

std::string portableFileName(std::string_view fileName) {
    constexpr std::size_t mostBytes = 120;
    const std::size_t dot = std::min(fileName.rfind('.'), fileName.size());
    std::string stem;
    for (const char byte : fileName.substr(0, dot)) {
        if (stem.size() >= mostBytes && startsCharacter(byte)) {
            break;
        }
        const bool isBarred = static_cast<unsigned char>(byte) < ' ' ||
                              std::string_view(R"(\/:*?"<>|)").find(byte) != std::string::npos;
        stem += isBarred ? ' ' : byte;
    }
    stem = withSingleSpaces(stem.substr(std::min(stem.find_first_not_of(". "), stem.size())));
    // These are devices, whatever follows a dot.
    std::string first = ' ' + stem.substr(0, stem.find('.')) + ' ';
    for (char& letter : first) {
        letter = letter >= '0' && letter <= '9' ? '0' : static_cast<char>(letter | 0x20);
    }
    const bool isDevice =
        std::string_view(" con prn aux nul com0 lpt0 ").find(first) != std::string::npos;
    return (isDevice || stem.empty() ? "_" : "") + stem + std::string(fileName.substr(dot));
}

} // namespace cardmatch
