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
course-not-saved = Your course does not have this game yet. Keep this page open, and check your connection.
# Shown when this game is not the one that the teacher set.
course-practice = This is just for practice. Your course will not save this game.
# A button that returns to the game that the teacher set.
course-back = Play your course’s game
course-preview = This is a preview, so nothing is kept. To play for your course, go back to the course page and enter the activity.
# “Start a new attempt” is Moodle’s own option. Use Moodle’s words for it.
course-review = You have finished this attempt, so nothing more is kept. To try again, go back to the course page and choose “Start a new attempt”.

## The end of a try in a course site. A mark is a score out of 100.

# The headline after a check of which pairs the pupil knows.
course-known = You know { $known } of { $pairs }
course-mark = Your mark is { $mark } out of 100.
course-best = Your best mark is { $mark }.
course-passed = You have passed.
course-not-passed = You need { $mark } to pass.
course-sending = Sending your result to your course…
course-sent = Your course has your result.
course-not-sent = Your course does not have your result yet.
course-not-kept = Your course will not keep this result.
course-try-again = Try again
