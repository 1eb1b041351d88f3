import { reportToXapi } from '../lessons/reporting/xapi.js';
import { expose } from './shared/expose.js';

expose({ reportToXapi });
