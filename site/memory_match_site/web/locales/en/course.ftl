## The whole game as a zip file

# The name of the downloaded file. Keep “.zip”.
course-zip-file = { $title }.zip
course-zip-making = Making the zip…
course-zip-ready = The zip is ready. Upload it to your course site as a SCORM package, or unzip it and open index.html.
course-zip-needs-site = This copy of the game cannot make a zip. Use the game’s website.
course-zip-unfetched = No zip was made, because part of the game could not be downloaded. Check your connection, reload the page and try again.
course-zip-media-lost = No zip was made, because some of this deck’s pictures or sounds are no longer on this device.
course-zip-failed = The zip could not be made. The deck may be too large for this device.

## Playing inside a course site, such as Moodle

course-not-saving = Your course is not saving this game. Check your connection, or open the game again from the course page.
# Shown when this game is not the one that the teacher set, or the lesson was opened only for
# viewing.
course-practice = This is just for practice. Your course will not save this game.
# A button that returns to the game that the teacher set.
course-back = Play your course’s game
course-unscored = You have seen this deal before, so it won’t change your course score. A new deal can.
