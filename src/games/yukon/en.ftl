yukon = Yukon
yukon-blurb = No stock. Any face-up card moves, with all that lies on it.
