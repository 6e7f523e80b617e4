move = Move to another browser
    .title = Moving to another browser
    .about = A private link takes your name, seats, matches and friends to another browser or phone. No password is needed.
    .offer = You seem to be in a messenger's or an app's browser. Your usual browser will not know you unless you move there.
way-back =
    .member = If you have an account, sign in.
    .guest = To stay the same guest, open “Account” there, and press “Move to another browser”.
refused-move_unconfirmed = You came here by a private link. First press “That was me” in the browser that made it, or wait until a week has passed.
