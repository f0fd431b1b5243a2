# What the robot says while it fills a request's slots. Model-written.
given_up: Está bem.
# When the answer is none of the slot's values. {values} lists them, if they are few.
not_listed: Só posso escolher entre {values}.
not_listed_among_many: Isso não está na minha lista.
cannot: Desculpe, isso não consigo fazer.
