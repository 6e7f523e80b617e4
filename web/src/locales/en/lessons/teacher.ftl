lesson-title = Lesson
lesson-progress = Progress through the lesson
lesson-watch = Watch the table…
lesson-praise =
    Well done!
    That's the one!
    Just so!
    Very good!
lesson-how = { $playBy ->
        [confirm] Tap the card, then the yellow button.
        [drag] Drag the card onto the table.
       *[tap] Press the card to play it.
    }
lesson-marks = { $marks ->
        [true] Trumps wear a star.
       *[false] {""}
    }
lesson-try = Try { $card }.
lesson-over = You are ready to play!
    .detail = Try a real match with the bots. Nobody will hurry you.
why-read_first = Read the note above, then press “{ continue }”.
