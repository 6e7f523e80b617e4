because-stops = Trys kirčiai – tikri taškai. Nepavykusi pilnatis neduoda nieko.
because-jinks = Už penkis kirčius taškų dvigubai, ir ekspertas rizikuotų.
because-jinks_safely = Dviejų paskutinių jūsų kortų niekas nenukirs.
because-takes_the_third = Jos jau niekas nenukirs, o tai trečias jūsų kirtis.
because-spoils = Ji kerta { $best } žaidėjo, kuris arti laimėjimo.
