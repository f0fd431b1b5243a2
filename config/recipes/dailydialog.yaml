# DialoGPT-small on DailyDialog. `grandpal train --help` lists every setting and its default.
data: [dailydialog]
