#include "sharing_words.h"

#include "progress_digest.h"

namespace cardmatch {

std::string SharingWords::link(deck_link::Fault fault) {
    using enum deck_link::Fault;
    switch (fault) {
    case NotWords:
        return tr("A link holds only a deck of words, with no pictures or sounds. Save this as a "
                  "page, and send that file.");
    case TooLong:
        return tr("This deck is too long for a link. Save it as a page and send that file, or "
                  "share it in parts.");
    case BadAddress:
        return tr(
            "Give the whole address of the site that has Card Match, starting with https://.");
    case Cut:
        return tr("This link is cut short or damaged. Ask for it again, and open all of it.");
    case Newer:
        return tr("This link is from a newer version of Card Match. Go online, and load this page "
                  "again.");
    case None:
        break;
    }
    return {};
}

std::string SharingWords::deckFile(deck_file::Opened::Error error, const std::string& name) {
    if (error == deck_file::Opened::Error::TooLarge) {
        return filled(tr("%1 is too large. A deck file holds up to %2 pairs, %3 pictures and %4 MB "
                         "of text."),
                      {name, std::to_string(deck_file::mostPairs), std::to_string(mostPictures),
                       std::to_string(deck_file::mostTextBytes / 1'000'000)});
    }
    return filled(error == deck_file::Opened::Error::Newer
                      ? tr("%1 is from a newer version of Card Match. Update the game to open it.")
                      : tr("%1 holds no deck that can be read. Export it again."),
                  {name});
}

std::string SharingWords::swollenFile(const std::string& name) {
    return filled(tr("%1 unpacks to far more than its own size."), {name});
}

std::string SharingWords::largePage(const std::string& size, const std::string& limit) {
    return filled(tr("The page would be about %1, and the limit is %2. Split the deck into smaller "
                     "ones, and share each by itself."),
                  {size, limit});
}

std::string SharingWords::inParts(const PageOptions& options) {
    return options.parts() > 1
               ? filled(tr("A school platform keeps the progress of only %1 words, so this deck "
                           "takes %2 packages. Save each part, and add each to the course."),
                        {std::to_string(mostDigestWords), std::to_string(options.parts())})
               : "";
}

std::string SharingWords::nextStep(const PageOptions& options) {
    return options.isInPackage
               ? tr("Now add it to a course as a SCORM package, without unpacking it.")
               : tr("Now attach it to a message, or put it on a website.");
}

std::string SharingWords::inPreview() {
    return tr(
        "The game starts once it has loaded. If it does not, this is only a preview or a part of "
        "it: save the whole file, and open it in a web browser with JavaScript switched on.");
}

} // namespace cardmatch
